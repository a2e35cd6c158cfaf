/* What the parts of the module system share. The main script and the built-in modules are served in C, so
 * that they load no loader; files and ES modules are the job of the JavaScript in this folder. */
#pragma once

#include "loop/node/modules.h"

typedef struct Modules {
    JSValue prototype; /* of CommonJS modules */
    JSValue cache;     /* require.cache */
    JSValue builtins;  /* the exports of the built-in modules by name */
    JSValue originals; /* the globals that built-in modules export too, as they were before the program ran */
    JSValue main;      /* the main script's module, and its `require` */
    JSValue main_require;
    const char *main_file;
    bool main_is_unsettled;
} Modules;

static inline Modules *modules_of(JSContext *ctx)
{
    return node_of(ctx)->modules;
}

/* commonjs.c */

void commonjs_install(JSContext *ctx, Modules *modules);

/* A `module` that has not run. */
JSValue commonjs_new_module(JSContext *ctx, const char *id, const char *filename, JSValueConst parent);
JSValue commonjs_new_require(JSContext *ctx, JSValueConst module);
JSValue commonjs_compile(JSContext *ctx, Text source, const char *filename);

/* Runs a compiled body, which it takes, as `module`. Returns false if it threw. */
bool commonjs_run(JSContext *ctx, JSValue body, JSValueConst module, JSValueConst require);

/* builtin.c */

void builtin_install(JSContext *ctx, Modules *modules);

/* Whether the value names a built-in module of the model. */
bool builtin_exists(JSContext *ctx, JSValueConst specifier, bool is_import);

/* The exports of a module that the model has, named with or without "node:". */
JSValue builtin_named(JSContext *ctx, const char *specifier);
JSValue builtin_require(JSContext *ctx, JSValueConst specifier);

/* esm.c */

void esm_install(JSContext *ctx);
JSValue esm_compile(JSContext *ctx, Text source, const char *filename);

/* native.c */

/* Calls `compile` with the source and the file name that are argv[0] and argv[1]. */
JSValue modules_compile_with(JSContext *ctx, JSValue (*compile)(JSContext *, Text, const char *),
                             JSValueConst *argv);
