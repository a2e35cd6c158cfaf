#include "loop/core/natives.h"

#include "loop/console/console.h"
#include "loop/core/binding.h"
#include "loop/core/surface.h"
#include "loop/engine/engine.h"
#include "loop/inspect/native.h"
#include "loop/web/buffers.h"
#include "loop/web/bytes.h"

static bool make_trait(Run *run, JSValueConst exports, const char *name, const void *data)
{
    const Trait *trait = trait_find(name);
    if (trait)
        return JS_DefinePropertyValueStr(run->ctx, exports, name,
                                         JS_NewInt32(run->ctx, run->model->traits[*trait]), 0) >= 0;
    JS_ThrowReferenceError(run->ctx, "tickd has no trait %s", name);
    return false;
}

static void list_traits(Run *run, const void *data, NameVisitor *visit, void *opaque)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        visit(text_of(trait_name(trait)), opaque);
}

static void fill_traits(Run *run, JSValueConst exports)
{
    static const LazyMembers TRAITS = {make_trait, list_traits};
    lazy_attach(run, exports, &TRAITS, NULL);
}

static JSValue unsupported(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *name = JS_ToCString(ctx, argv[0]);
    if (!name)
        return JS_EXCEPTION;
    run_unsupported(run_of(ctx), name);
}

static JSValue epoch_ms(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewInt64(ctx, clock_epoch_ms(run_of(ctx)));
}

static JSValue now(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewFloat64(ctx, (double)clock_read(run_of(ctx)) / MILLISECOND);
}

static JSValue arrival(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int waits)
{
    Nanos times[3];
    for (int i = 0; i < 3; i++) {
        if (JS_ToInt64(ctx, &times[i], argv[i]) < 0)
            return JS_EXCEPTION;
        times[i] *= MILLISECOND;
    }
    Moment moment = clock_arrival(run_of(ctx), times[0], times[1], times[2]);
    if (!waits)
        return JS_NewArrayBufferCopy(ctx, (const uint8_t *)&moment, sizeof moment);
    clock_wait_until(run_of(ctx), moment);
    return JS_UNDEFINED;
}

static JSValue time_left(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    size_t size;
    int32_t delay;
    const Moment *moment = (const Moment *)JS_GetArrayBuffer(ctx, &size, argv[0]);
    if (size != sizeof(Moment) || JS_ToInt32(ctx, &delay, argv[1]) < 0)
        return JS_EXCEPTION;
    Moment end = moment_after(*moment, delay * MILLISECOND);
    Moment present = clock_sample(run);
    if (clock_le(run, end, present))
        return JS_NewInt32(ctx, 0);
    return JS_NewInt64(ctx, (clock_estimate(run, end) - clock_estimate(run, present)) / MILLISECOND);
}

static JSValue queue_microtask(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    engine_queue_microtask(ctx, argv[0]);
    return JS_UNDEFINED;
}

static JSValue get_context(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_DupValue(ctx, engine_async_context(ctx));
}

static JSValue swap_context(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return engine_swap_async_context(ctx, JS_DupValue(ctx, argv[0]));
}

static void fill_run(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("unsupported", 1, unsupported),
        JS_CFUNC_DEF("now", 0, now),
        JS_CFUNC_DEF("epochMs", 0, epoch_ms),
        JS_CFUNC_MAGIC_DEF("spend", 3, arrival, true),
        JS_CFUNC_MAGIC_DEF("arrival", 3, arrival, false),
        JS_CFUNC_DEF("timeLeft", 2, time_left),
        JS_CFUNC_DEF("getContext", 0, get_context),
        JS_CFUNC_DEF("swapContext", 1, swap_context),
        JS_CFUNC_DEF("queueMicrotask", 1, queue_microtask),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}

/* clang-format off */
const NativeModule SHARED_NATIVES[] = {
    {"bytes", bytes_fill_module},
    {"buffers", buffers_fill_module},
    {"console", console_fill_native},
    {"inspect", inspect_fill_native},
    {"run", fill_run},
    {"surface", surface_fill_module},
    {"traits", fill_traits},
    {0},
};
/* clang-format on */
