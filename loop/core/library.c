#include "loop/core/library.h"

#include "loop/core/binding.h"
#include "loop/core/natives.h"

#include <stdlib.h>
#include <string.h>

#define NATIVE_PREFIX "native:"

enum { LONGEST_NAME = 128 };

static int compare_name(const void *name, const void *file)
{
    return strcmp(name, ((const LibraryFile *)file)->name);
}

static const LibraryFile *find_file(const char *name)
{
    return bsearch(name, LIBRARY_FILES, LIBRARY_FILE_COUNT, sizeof(LibraryFile), compare_name);
}

bool library_has(const char *name)
{
    return find_file(name) != NULL;
}

static const NativeModule *find_native(const NativeModule *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->name ? table : NULL;
}

static size_t drop_last_segment(const char *path, size_t size)
{
    const char *slash = size ? memrchr(path, '/', size - 1) : NULL;
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Library paths have their dots at the front only. */
static void resolve(const char *from, const char *path, char name[LONGEST_NAME])
{
    size_t folder = path[0] == '.' ? drop_last_segment(from, strlen(from)) : 0;
    for (; path[0] == '.'; path += path[1] == '.' ? 3 : 2)
        folder = path[1] == '.' ? drop_last_segment(from, folder) : folder;
    size_t size = strlen(path);
    if (size > 3 && strcmp(path + size - 3, ".js") == 0)
        size -= 3;
    snprintf(name, LONGEST_NAME, "%.*s%.*s", (int)folder, from, (int)size, path);
}

static JSValue require(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int file_index)
{
    const char *path = JS_ToCString(ctx, argv[0]);
    if (!path)
        return JS_EXCEPTION;
    char name[LONGEST_NAME];
    resolve(LIBRARY_FILES[file_index].name, path, name);
    JS_FreeCString(ctx, path);
    return library_require(run_of(ctx), name);
}

static bool evaluate(JSContext *ctx, const LibraryFile *file, JSValueConst exports, JSValueConst module)
{
    JSValue body = JS_ReadObject(ctx, file->bytecode, file->size, JS_READ_OBJ_BYTECODE);
    if (!JS_IsException(body))
        body = JS_EvalFunction(ctx, body);
    if (JS_IsException(body))
        return false;
    JSValue loader =
        JS_NewCFunctionMagic(ctx, require, "require", 1, JS_CFUNC_generic_magic, (int)(file - LIBRARY_FILES));
    /* The oldest models have no `globalThis` of their own. */
    JSValue global = JS_GetGlobalObject(ctx);
    JSValue result = JS_Call(ctx, body, exports, 4, (JSValueConst[]){exports, loader, module, global});
    JS_FreeValue(ctx, global);
    JS_FreeValue(ctx, loader);
    JS_FreeValue(ctx, body);
    return binding_succeeded(ctx, result);
}

static bool fill(Run *run, const char *name, JSValueConst exports, JSValueConst module)
{
    const LibraryFile *file = find_file(name);
    if (file)
        return evaluate(run->ctx, file, exports, module);
    const char *bare =
        strncmp(name, NATIVE_PREFIX, strlen(NATIVE_PREFIX)) ? "" : name + strlen(NATIVE_PREFIX);
    const NativeModule *native = find_native(SHARED_NATIVES, bare);
    if (!native)
        native = find_native(run->host->natives, bare);
    if (!native)
        return binding_succeeded(run->ctx, JS_ThrowPlainError(run->ctx, "tickd's library has no %s", name));
    native->fill(run, exports);
    return true;
}

/* The module is listed before it runs, so that a cycle finds it. */
static JSValue load(Run *run, const char *name)
{
    JSContext *ctx = run->ctx;
    JSValue module = JS_NewObjectProto(ctx, JS_NULL);
    JSValue exports = JS_NewObject(ctx);
    JS_SetPropertyStr(ctx, module, "exports", JS_DupValue(ctx, exports));
    JS_SetPropertyStr(ctx, run->library, name, JS_DupValue(ctx, module));
    bool loaded = fill(run, name, exports, module);
    JS_FreeValue(ctx, exports);
    if (loaded)
        return module;
    JS_SetPropertyStr(ctx, run->library, name, JS_UNDEFINED);
    JS_FreeValue(ctx, module);
    return JS_EXCEPTION;
}

/* Takes the object, which may be an exception. */
static JSValue take_property(JSContext *ctx, JSValue object, const char *name)
{
    JSValue value = JS_IsException(object) ? object : JS_GetPropertyStr(ctx, object, name);
    JS_FreeValue(ctx, object);
    return value;
}

JSValue library_require(Run *run, const char *name)
{
    JSValue module = JS_GetPropertyStr(run->ctx, run->library, name);
    return take_property(run->ctx, JS_IsUndefined(module) ? load(run, name) : module, "exports");
}

bool library_is_loaded(Run *run, const char *name)
{
    JSValue module = JS_GetPropertyStr(run->ctx, run->library, name);
    JS_FreeValue(run->ctx, module);
    return !JS_IsUndefined(module);
}

JSValue library_get(Run *run, const char *name, const char *export_name)
{
    return take_property(run->ctx, library_require(run, name), export_name);
}

JSValue library_call(Run *run, const char *name, const char *export_name, int argc, JSValueConst *argv)
{
    JSValue function = library_get(run, name, export_name);
    JSValue result =
        JS_IsException(function) ? function : JS_Call(run->ctx, function, JS_UNDEFINED, argc, argv);
    JS_FreeValue(run->ctx, function);
    return result;
}
