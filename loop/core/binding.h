/* Small things that every file which offers C to JavaScript needs. */
#pragma once

#include "loop/core/run.h"

/* Registers a class in this run's engine. `*id` is a static variable, given its value on first use. */
void binding_define_class(Run *run, JSClassID *id, const JSClassDef *definition);

#define binding_add(ctx, object, entries) JS_SetPropertyFunctionList(ctx, object, entries, COUNT_OF(entries))

/* Converts the value to UTF-8. `data` is NULL if that threw; otherwise free it with JS_FreeCString. */
Text binding_text(JSContext *ctx, JSValueConst value);

/* Frees a result. Returns false if it was an exception, which stays in the context. */
bool binding_succeeded(JSContext *ctx, JSValue result);

/* binding_define_class, with a prototype whose constructor only gives the class its name. Lends the
 * prototype. */
JSValueConst binding_define_plain_class(Run *run, JSClassID *id, const JSClassDef *definition);

/* Adds an enumerable function. */
void binding_set_function(JSContext *ctx, JSValueConst object, const char *name, int length,
                          JSCFunction *function);

/* The key of a new symbol, or of the one that Symbol.for gives if `is_registered`. */
JSAtom binding_symbol(JSContext *ctx, const char *description, bool is_registered);
