/* ES modules for a host that finds and joins them itself. A module is a value that only these functions and
 * JS_EvalFunction understand; the context keeps it alive. */
#pragma once

#include <quickjs.h>
#include <stdbool.h>

/* Compiles `source`, which is followed by a NUL, and loads nothing that it imports. */
JSValue engine_compile_module(JSContext *ctx, const char *source, size_t size, const char *file,
                              bool may_await);

/* What it imports, in order: an array of [specifier, attributes or undefined]. */
JSValue engine_module_requests(JSContext *ctx, JSValueConst module);

/* Answers the request at `index`, unless the module is linked. Every request needs an answer before that. */
void engine_module_bind(JSValueConst module, uint32_t index, JSValueConst dependency);

/* Joins imports to exports throughout the graph, none of which may be running. Returns false if it threw. */
bool engine_link_module(JSContext *ctx, JSValueConst module);

/* From now on import() calls the host itself, not from a microtask. The host must run no module in that call.
 */
void engine_import_at_once(JSContext *ctx);

/* Whether it has a top-level await. */
bool engine_module_awaits(JSValueConst module);

/* Whether its evaluation is on the stack. */
bool engine_module_is_running(JSValueConst module);

/* Whether any module has `import { name }` from a module that is not written as one. */
bool engine_is_imported(JSContext *ctx, JSAtom name);
