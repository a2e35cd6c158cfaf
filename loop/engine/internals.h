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

/* What is known of an error that the engine raised. It grows as the error leaves one function after another.
 * A string that is not known is NULL, and a value JS_UNINITIALIZED. */
typedef struct {
    const char *message;    /* in the engine's words */
    const char *site;       /* a built-in's name, the parser's function, or an operation such as "new" */
    const char *expression; /* the operand at fault, as source text */
    const char *callee;     /* the function, if that operand is a call */
    const char *token;      /* the parser's current token */
    const char *token_kind; /* "identifier", "number", "string", "template", "keyword", "other" or "end" */
    const char *json;       /* the text that JSON.parse was given */
    size_t json_size;
    JSValueConst value;     /* the operand at fault */
    JSValueConst key;       /* the property or variable concerned */
    JSValueConst argument;  /* the built-in's first argument */
    JSValueConst ancestors; /* the array of objects that JSON.stringify is inside */
} Fault;

typedef struct {
    int64_t (*now_us)(JSContext *);

    /* The error's message, or undefined to leave it. `rank` starts at INT_MAX for each error, and is for the
     * function to note how good its last answer was. Must run no JavaScript. May be NULL. */
    JSValue (*reword)(JSContext *, const Fault *, int *rank);

    bool await_wraps_promises;
    bool yield_star_awaits_values;
    bool hoists_past_block_functions;
    bool rejection_closes_iterator;
    bool is_spidermonkey;
    bool ignores_error_cause;
    int shortest_sort_with_run; /* 0 for the engine's own algorithm */
    unsigned lacking_syntax;
} Dialect;

/* Must precede the first context of `runtime`, and holds for all of them. False if memory ran out. */
bool internals_attach(JSRuntime *runtime, const Dialect *dialect);

/* The name of the object's constructor, or NULL. Runs no JavaScript. Free it with JS_FreeCString. */
const char *internals_constructor_name(JSContext *ctx, JSValueConst object);

/* The key of a data property of `holder` whose value is the object `held`, or undefined. Runs no JavaScript.
 */
JSValue internals_key_of(JSContext *ctx, JSValueConst holder, JSValueConst held);

/* The source of one of the program's functions, or the text that stands for native code. */
JSValue internals_function_text(JSContext *ctx, JSValueConst function);

/* Given the arguments of Atomics.wait: whether the cell differs from the value, or -1 if they are refused. */
int internals_cell_differs(JSContext *ctx, JSValueConst *argv);
