#include "loop/browser/performance.h"

#include "loop/core/library.h"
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

static JSValue call_timeline(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int row)
{
    if (!is_performance(run_of(ctx), this_value))
        return interface_throw_illegal_invocation(ctx);
    const JSCFunctionListEntry *method = &PERFORMANCE_INTERFACE.members[row];
    if (!interface_has_arguments(ctx, method->name, argc, method->u.func.length))
        return JS_EXCEPTION;
    return library_call(run_of(ctx), "browser/lib/timeline", method->name, argc, argv);
}

static const JSCFunctionListEntry PERFORMANCE_MEMBERS[] = {
    WEB_METHOD_FOR("clearMarks", 0, call_timeline, 0),
    WEB_METHOD_FOR("clearMeasures", 0, call_timeline, 1),
    WEB_METHOD_FOR("getEntriesByName", 1, call_timeline, 2),
    WEB_METHOD_FOR("getEntriesByType", 1, call_timeline, 3),
    WEB_METHOD_FOR("mark", 1, call_timeline, 4),
    WEB_METHOD_FOR("measure", 1, call_timeline, 5),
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
