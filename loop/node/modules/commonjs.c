/* The `module` and `require` that a CommonJS file is given. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/source.h"
#include "loop/engine/engine.h"
#include "loop/node/modules/state.h"

#include <string.h>

#define LOADER "node/modules/commonjs"

static void define(JSContext *ctx, JSValueConst object, const char *name, JSValue value)
{
    JS_DefinePropertyValueStr(ctx, object, name, value, JS_PROP_C_W_E);
}

static JSValue require_from(JSContext *ctx, JSValueConst module, JSValueConst id)
{
    if (builtin_exists(ctx, id, false))
        return builtin_require(ctx, id);
    return library_call(run_of(ctx), LOADER, "load", 2, (JSValueConst[]){module, id});
}

static JSValue require_method(JSContext *ctx, JSValueConst module, int argc, JSValueConst *argv)
{
    return require_from(ctx, module, argv[0]);
}

static JSValue require_function(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int magic,
                                JSValueConst *module)
{
    return require_from(ctx, *module, argv[0]);
}

static JSValue resolve_function(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int magic,
                                JSValueConst *module)
{
    return library_call(run_of(ctx), LOADER, "resolve", 3, (JSValueConst[]){*module, argv[0], argv[1]});
}

static JSValue refuse_extensions(JSContext *ctx, JSValueConst self)
{
    run_unsupported(run_of(ctx), "require.extensions");
}

static JSValue refuse_paths(JSContext *ctx, JSValueConst self)
{
    run_unsupported(run_of(ctx), "require.resolve.paths");
}

/* The class is made only if the program looks at it. */
static JSValue get_constructor(JSContext *ctx, JSValueConst self)
{
    return builtin_named(ctx, "module");
}

JSValue commonjs_new_require(JSContext *ctx, JSValueConst module)
{
    static const JSCFunctionListEntry REQUIRE[] = {JS_CGETSET_DEF("extensions", refuse_extensions, NULL)};
    static const JSCFunctionListEntry RESOLVE[] = {JS_CGETSET_DEF("paths", refuse_paths, NULL)};
    const Modules *modules = modules_of(ctx);
    const JSValue require = JS_NewCFunctionData2(ctx, require_function, "require", 1, 0, 1, &module);
    const JSValue resolve = JS_NewCFunctionData2(ctx, resolve_function, "resolve", 2, 0, 1, &module);
    binding_add(ctx, resolve, RESOLVE);
    define(ctx, require, "resolve", resolve);
    define(ctx, require, "main", JS_DupValue(ctx, modules->main));
    binding_add(ctx, require, REQUIRE);
    define(ctx, require, "cache", JS_DupValue(ctx, modules->cache));
    return require;
}

/* The node_modules folders in which a file looks, nearest first. */
static JSValue search_paths(JSContext *ctx, const char *filename)
{
    static const char FOLDER[] = "/node_modules";
    const size_t folder_size = sizeof FOLDER - 1;
    const JSValue paths = JS_NewArray(ctx);
    char *path = arena_alloc(strlen(filename) + sizeof FOLDER);
    uint32_t count = 0;
    for (size_t end = strlen(filename); end-- > 0;) {
        if (filename[end] != '/' ||
            (end >= folder_size && !memcmp(filename + end - folder_size, FOLDER, folder_size)))
            continue;
        memcpy(mempcpy(path, filename, end), FOLDER, sizeof FOLDER);
        JS_DefinePropertyValueUint32(ctx, paths, count++, JS_NewStringLen(ctx, path, end + folder_size),
                                     JS_PROP_C_W_E);
    }
    arena_free(path);
    return paths;
}

static JSValue folder_of(JSContext *ctx, const char *filename)
{
    const char *slash = strrchr(filename, '/');
    return slash && slash != filename ? JS_NewStringLen(ctx, filename, (size_t)(slash - filename))
                                      : JS_NewString(ctx, "/");
}

JSValue commonjs_new_module(JSContext *ctx, const char *id, const char *filename, JSValueConst parent)
{
    const Run *run = run_of(ctx);
    const JSValue module = JS_NewObjectProto(ctx, modules_of(ctx)->prototype);
    define(ctx, module, "id", JS_NewString(ctx, id));
    JS_DefinePropertyValueStr(ctx, module, "path", folder_of(ctx, filename),
                              TRAIT_OF(run, MODULE_LISTS_PATH) ? JS_PROP_C_W_E : JS_PROP_WRITABLE);
    define(ctx, module, "exports", JS_NewObject(ctx));
    JS_DefinePropertyValueStr(ctx, module, "parent", JS_DupValue(ctx, parent),
                              TRAIT_OF(run, MODULE_LISTS_PARENT) ? JS_PROP_C_W_E : JS_PROP_WRITABLE);
    define(ctx, module, "filename", JS_NewString(ctx, filename));
    define(ctx, module, "loaded", JS_FALSE);
    define(ctx, module, "children", JS_NewArray(ctx));
    define(ctx, module, "paths", search_paths(ctx, filename));
    return module;
}

JSValue commonjs_compile(JSContext *ctx, Text source, const char *filename)
{
    return engine_compile_function(ctx, "exports,require,module,__filename,__dirname", source.data,
                                   source.size, filename);
}

bool commonjs_run(JSContext *ctx, JSValue body, JSValueConst module, JSValueConst require)
{
    const JSValue exports = JS_GetPropertyStr(ctx, module, "exports");
    const JSValue filename = JS_GetPropertyStr(ctx, module, "filename");
    const JSValue folder = JS_GetPropertyStr(ctx, module, "path");
    JSValueConst arguments[] = {exports, require, module, filename, folder};
    const bool returned = binding_succeeded(ctx, JS_Call(ctx, body, exports, COUNT_OF(arguments), arguments));
    JS_FreeValue(ctx, folder);
    JS_FreeValue(ctx, filename);
    JS_FreeValue(ctx, exports);
    JS_FreeValue(ctx, body);
    return returned && JS_SetPropertyStr(ctx, module, "loaded", JS_TRUE) >= 0;
}

void commonjs_install(JSContext *ctx, Modules *modules)
{
    static const JSCFunctionListEntry PROTOTYPE[] = {
        JS_CGETSET_DEF("constructor", get_constructor, NULL),
        JS_CFUNC_DEF("require", 1, require_method),
    };
    modules->prototype = JS_NewObject(ctx);
    binding_add(ctx, modules->prototype, PROTOTYPE);
    modules->cache = JS_NewObjectProto(ctx, JS_NULL);
    modules->main = commonjs_new_module(ctx, ".", SOURCE_SCRIPT, JS_NULL);
    modules->main_require = commonjs_new_require(ctx, modules->main);
    define(ctx, modules->cache, SOURCE_SCRIPT, JS_DupValue(ctx, modules->main));
}
