/* The built-ins in which QuickJS-ng differs from V8 and SpiderMonkey. */
#pragma once

#include <quickjs.h>

/* Removes the engine's extensions from a new context, and replaces the methods that would behave otherwise.
 */
void builtins_amend(JSContext *ctx, const short *traits);
