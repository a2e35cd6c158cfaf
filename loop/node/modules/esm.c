/* ES modules as the loader's JavaScript handles them. native.d.ts describes each function. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/surface.h"
#include "loop/engine/module.h"
#include "loop/node/modules/state.h"
#include "loop/node/process.h"

JSValue esm_compile(JSContext *ctx, Text source, const char *filename)
{
    return engine_compile_module(ctx, source.data, source.size, filename,
                                 TRAIT_OF(run_of(ctx), TOP_LEVEL_AWAIT));
}

static void import_dynamically(JSContext *ctx, const char *referrer, const char *specifier, JSValue token,
                               JSValueConst attributes, void *opaque)
{
    JSValue arguments[] = {JS_NewString(ctx, specifier), JS_NewString(ctx, referrer), attributes};
    const JSValue promise =
        library_call(run_of(ctx), "node/modules/import", "importDynamically", 3, arguments);
    JS_FreeValue(ctx, arguments[0]);
    JS_FreeValue(ctx, arguments[1]);
    JS_FinishDynamicImport(ctx, token, promise,
                           JS_IsException(promise) ? JS_GetException(ctx) : JS_UNDEFINED);
}

void esm_install(JSContext *ctx)
{
    JS_SetDynamicImportFunc(JS_GetRuntime(ctx), import_dynamically, NULL);
}

static JSValue compile(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return modules_compile_with(ctx, esm_compile, argv);
}

/* Declares the exports `names`, or gives them their `values` unless those are undefined. */
static int put_exports(JSContext *ctx, JSModuleDef *module, JSValueConst names, JSValueConst values)
{
    int64_t count = 0;
    int status = JS_GetLength(ctx, names, &count);
    for (uint32_t i = 0; i < count && status == 0; i++) {
        const JSValue item = JS_GetPropertyUint32(ctx, names, i);
        const char *name = JS_ToCString(ctx, item);
        status = JS_IsUndefined(values)
                     ? JS_AddModuleExport(ctx, module, name)
                     : JS_SetModuleExport(ctx, module, name, JS_GetPropertyUint32(ctx, values, i));
        JS_FreeCString(ctx, name);
        JS_FreeValue(ctx, item);
    }
    return status;
}

static int evaluate_synthetic(JSContext *ctx, JSModuleDef *module)
{
    const JSValue recipe = JS_GetModulePrivateValue(ctx, module);
    const JSValue names = JS_GetPropertyStr(ctx, recipe, "names");
    const JSValue produce = JS_GetPropertyStr(ctx, recipe, "produce");
    const JSValue values = JS_Call(ctx, produce, JS_UNDEFINED, 0, NULL);
    const int status = JS_IsException(values) ? -1 : put_exports(ctx, module, names, values);
    JS_FreeValue(ctx, values);
    JS_FreeValue(ctx, produce);
    JS_FreeValue(ctx, names);
    JS_FreeValue(ctx, recipe);
    return status;
}

static JSValue synthesize(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    const char *name = JS_ToCString(ctx, argv[0]);
    JSModuleDef *module = JS_NewCModule(ctx, name, evaluate_synthetic);
    JS_FreeCString(ctx, name);
    JS_SetModulePrivateValue(ctx, module, JS_DupValue(ctx, argv[1]));
    const JSValue names = JS_GetPropertyStr(ctx, argv[1], "names");
    const int status = put_exports(ctx, module, names, JS_UNDEFINED);
    JS_FreeValue(ctx, names);
    return status < 0 ? JS_EXCEPTION : JS_DupValue(ctx, JS_MKPTR(JS_TAG_MODULE, module));
}

/* The loader calls methods that a program can replace, so what it passes here is not to be trusted. */
static JSValueConst checked(JSContext *ctx, JSValueConst module)
{
    if (!JS_IsModule(module))
        run_unsupported(run_of(ctx), "An import that ignores patched built-in methods");
    return module;
}

static JSValue requests_of(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return engine_module_requests(ctx, checked(ctx, argv[0]));
}

static JSValue bind_request(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    uint32_t index = 0;
    JS_ToUint32(ctx, &index, argv[1]);
    engine_module_bind(checked(ctx, argv[0]), index, checked(ctx, argv[2]));
    return JS_UNDEFINED;
}

static JSValue link_graph(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return engine_link_module(ctx, checked(ctx, argv[0])) ? JS_UNDEFINED : JS_EXCEPTION;
}

static JSValue awaits(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, engine_module_awaits(checked(ctx, argv[0])));
}

static JSValue is_running(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, engine_module_is_running(checked(ctx, argv[0])));
}

static JSValue evaluate(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    callback_enter(run_of(ctx), "script");
    return JS_EvalFunction(ctx, JS_DupValue(ctx, checked(ctx, argv[0])));
}

static JSValue evaluate_now(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    const JSValue promise = JS_EvalFunction(ctx, JS_DupValue(ctx, checked(ctx, argv[0])));
    if (JS_IsException(promise) || JS_PromiseState(ctx, promise) != JS_PROMISE_REJECTED)
        return promise;
    JS_PromiseMarkAsHandled(ctx, promise);
    JS_Throw(ctx, JS_PromiseResult(ctx, promise));
    JS_FreeValue(ctx, promise);
    return JS_EXCEPTION;
}

static JSValue namespace_of(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return JS_GetModuleNamespace(ctx, JS_VALUE_GET_PTR(checked(ctx, argv[0])));
}

static JSValue meta_of(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    return JS_GetImportMeta(ctx, JS_VALUE_GET_PTR(checked(ctx, argv[0])));
}

static JSValue builtin_export(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    const JSAtom name = JS_ValueToAtom(ctx, argv[1]);
    const JSValue value = surface_get_export(run_of(ctx), argv[0], name);
    JS_FreeAtom(ctx, name);
    return value;
}

static JSValue settle_main(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    modules_of(ctx)->main_is_unsettled = false;
    if (argc > 0)
        process_uncaught(node_of(ctx), JS_DupValue(ctx, argv[0]), true);
    return JS_UNDEFINED;
}

void modules_fill_esm_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("compile", 2, compile),          JS_CFUNC_DEF("synthesize", 2, synthesize),
        JS_CFUNC_DEF("requestsOf", 1, requests_of),   JS_CFUNC_DEF("bind", 3, bind_request),
        JS_CFUNC_DEF("link", 1, link_graph),          JS_CFUNC_DEF("awaits", 1, awaits),
        JS_CFUNC_DEF("isRunning", 1, is_running),     JS_CFUNC_DEF("evaluate", 1, evaluate),
        JS_CFUNC_DEF("evaluateNow", 1, evaluate_now), JS_CFUNC_DEF("namespaceOf", 1, namespace_of),
        JS_CFUNC_DEF("metaOf", 1, meta_of),           JS_CFUNC_DEF("builtinExport", 2, builtin_export),
        JS_CFUNC_DEF("settleMain", 0, settle_main),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
