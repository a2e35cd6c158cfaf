/* What internals.c offers to the rest of this folder. It names no trait, so that a change to the model table
 * does not recompile the engine. */
#pragma once

#include "loop/engine/engine.h"

typedef struct {
    int64_t (*now_us)(JSContext *);
    bool await_wraps_promises;
} Dialect;

/* Must precede the first context of `runtime`, and holds for all of them. False if memory ran out. */
bool internals_attach(JSRuntime *runtime, const Dialect *dialect);
