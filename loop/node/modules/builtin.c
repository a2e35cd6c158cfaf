/* The built-in modules: `x` is the library's node/lib/x.js, fitted to the model's version. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/surface.h"
#include "loop/node/modules/state.h"

#include <stdio.h>
#include <string.h>

#define PREFIX "node:"

enum { NAME_SIZE = 64 };

static JSValue load(Run *run, const char *name)
{
    char file[NAME_SIZE];
    char surface[NAME_SIZE];
    (void)snprintf(file, sizeof file, "node/lib/%s", name);
    (void)snprintf(surface, sizeof surface, PREFIX "%s", name);
    if (!library_has(file))
        return surface_missing_module(run, surface);
    const JSValue exports = library_require(run, file);
    if (!JS_IsException(exports))
        surface_apply(run, exports, surface);
    return exports;
}

JSValue builtin_named(JSContext *ctx, const char *specifier)
{
    const char *name =
        strncmp(specifier, PREFIX, strlen(PREFIX)) == 0 ? specifier + strlen(PREFIX) : specifier;
    JSValueConst loaded = modules_of(ctx)->builtins;
    JSValue exports = JS_GetPropertyStr(ctx, loaded, name);
    if (!JS_IsUndefined(exports))
        return exports;
    exports = load(run_of(ctx), name);
    if (!JS_IsException(exports))
        JS_SetPropertyStr(ctx, loaded, name, JS_DupValue(ctx, exports));
    return exports;
}

bool builtin_exists(JSContext *ctx, JSValueConst specifier, bool is_import)
{
    if (!JS_IsString(specifier))
        return false;
    const Text name = binding_text(ctx, specifier);
    const bool exists =
        strlen(name.data) == name.size && surface_has_module(run_of(ctx)->model, name.data, is_import);
    JS_FreeCString(ctx, name.data);
    return exists;
}

JSValue builtin_require(JSContext *ctx, JSValueConst specifier)
{
    const char *name = JS_ToCString(ctx, specifier);
    const JSValue exports = builtin_named(ctx, name);
    JS_FreeCString(ctx, name);
    return exports;
}

void builtin_install(JSContext *ctx, Modules *modules)
{
    static const char *const SHARED[] = {"setTimeout",  "clearTimeout",  "setImmediate", "clearImmediate",
                                         "setInterval", "clearInterval", "console"};
    const JSValue global = JS_GetGlobalObject(ctx);
    modules->builtins = JS_NewObjectProto(ctx, JS_NULL);
    modules->originals = JS_NewObject(ctx);
    for (size_t i = 0; i < COUNT_OF(SHARED); i++)
        JS_SetPropertyStr(ctx, modules->originals, SHARED[i], JS_GetPropertyStr(ctx, global, SHARED[i]));
    JS_FreeValue(ctx, global);
}
