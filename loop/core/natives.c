#include "loop/core/natives.h"

#include "loop/console/console.h"
#include "loop/core/binding.h"
#include "loop/core/surface.h"
#include "loop/engine/engine.h"
#include "loop/inspect/native.h"

static void fill_traits(Run *run, JSValueConst exports)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        JSValue value = JS_NewInt32(run->ctx, run->model->traits[trait]);
        JS_DefinePropertyValueStr(run->ctx, exports, trait_name(trait), value, JS_PROP_ENUMERABLE);
    }
}

static JSValue unsupported(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *name = JS_ToCString(ctx, argv[0]);
    if (!name)
        return JS_EXCEPTION;
    run_unsupported(run_of(ctx), name);
}

static JSValue now(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewFloat64(ctx, (double)clock_read(run_of(ctx)) / MILLISECOND);
}

static JSValue queue_microtask(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    engine_queue_microtask(ctx, argv[0]);
    return JS_UNDEFINED;
}

static void fill_run(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("unsupported", 1, unsupported),
        JS_CFUNC_DEF("now", 0, now),
        JS_CFUNC_DEF("queueMicrotask", 1, queue_microtask),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
    JS_SetPropertyStr(run->ctx, exports, "epochMs", JS_NewInt64(run->ctx, clock_epoch_ms(run)));
}

const NativeModule SHARED_NATIVES[] = {
    {"traits", fill_traits},          {"run", fill_run},
    {"surface", surface_fill_module}, {"console", console_fill_native},
    {"inspect", inspect_fill_native}, {0},
};
