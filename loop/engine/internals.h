/* What internals.c offers to the rest of this folder. It names no trait, so that a change to the model table
 * does not recompile the engine. */
#pragma once

#include "loop/engine/engine.h"

typedef enum {
    SYNTAX_CLASS_FIELDS = 1,
    SYNTAX_NUMERIC_SEPARATORS = 2,
    SYNTAX_OPTIONAL_CHAINING = 4,
    SYNTAX_LOGICAL_ASSIGNMENT = 8,
    SYNTAX_STATIC_BLOCKS = 16,
    SYNTAX_USING = 32,
} Syntax;

typedef struct {
    int64_t (*now_us)(JSContext *);
    bool await_wraps_promises;
    unsigned lacking_syntax;
    bool quotes_tokens;
    bool names_identifiers;
} Dialect;

/* Must precede the first context of `runtime`, and holds for all of them. False if memory ran out. */
bool internals_attach(JSRuntime *runtime, const Dialect *dialect);
