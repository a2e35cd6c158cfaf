/* Error messages in the words of V8 and SpiderMonkey. */
#pragma once

#include "loop/engine/internals.h"

/* A Dialect's `reword`. */
JSValue messages_reword(JSContext *ctx, const Fault *fault, int *rank);
