#include "loop/browser/performance.h"

#include "loop/web/event_target.h"

static const TargetKind KIND = {0};

static bool is_performance(Run *run, JSValueConst value)
{
    const EventTarget *target = event_target_of(run, value);
    return target && target->kind == &KIND;
}

static JSValue now(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    if (!is_performance(run, this_value))
        return interface_throw_illegal_invocation(ctx);
    Nanos time = clock_read(run);
    time -= time % (TRAIT_OF(run, CLOCK_STEP_US) * MICROSECOND);
    return JS_NewNumber(ctx, (double)time / MILLISECOND);
}

static JSValue get_time_origin(JSContext *ctx, JSValueConst this_value)
{
    return JS_NewInt64(ctx, clock_epoch_ms(run_of(ctx)));
}

static const JSCFunctionListEntry PERFORMANCE_MEMBERS[] = {
    WEB_METHOD("now", 0, now),
    WEB_ATTRIBUTE("timeOrigin", get_time_origin, NULL),
};

const Interface PERFORMANCE_INTERFACE = {
    .name = "Performance", .parent = &EVENT_TARGET_INTERFACE, MEMBERS(PERFORMANCE_MEMBERS)};

JSValue page_performance_new(Run *run)
{
    EventTarget *target =
        event_target_new(run, interface_prototype(run, &PERFORMANCE_INTERFACE), &KIND, sizeof *target);
    return target->object;
}
