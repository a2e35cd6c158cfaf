#include "loop/browser/steps.h"

#include "loop/browser/errors.h"
#include "loop/browser/scheduler.h"
#include "loop/browser/timers.h"
#include "loop/core/binding.h"
#include "loop/web/dispatch.h"
#include "loop/web/event_handler.h"

typedef struct {
    Delayed delayed;
    JSValue steps;
} Timeout;

/* Undefined after the last. */
static JSValue next_event(JSContext *ctx, JSValueConst steps)
{
    JSAtom next = JS_NewAtom(ctx, "next");
    JSValue result = JS_Invoke(ctx, steps, next, 0, NULL);
    JSValue event = JS_IsException(result) ? result : JS_GetPropertyStr(ctx, result, "value");
    JS_FreeValue(ctx, result);
    JS_FreeAtom(ctx, next);
    return event;
}

static void dispatch_at_target(Run *run, Event *event)
{
    event->flags |= EVENT_KEEPS_TARGET;
    dispatch_event(run, event_target_of(run, event->target), event);
}

void steps_run(Page *page, JSValue steps, const char *queue)
{
    Run *run = page->run;
    JSValue event;
    page->listener_queue = queue;
    while (event_of(event = next_event(run->ctx, steps))) {
        dispatch_at_target(run, event_of(event));
        JS_FreeValue(run->ctx, event);
    }
    page->listener_queue = NULL;
    if (!binding_succeeded(run->ctx, event))
        errors_report_exception(run);
    JS_FreeValue(run->ctx, steps);
    page_checkpoint(page);
}

static void run_timeout(Page *page, Task *task)
{
    Timeout *timeout = owner_of(task, Timeout, delayed.task);
    steps_run(page, timeout->steps, "timer");
    arena_free(timeout);
}

static JSValue after(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    int64_t delay_ms;
    if (JS_ToInt64(ctx, &delay_ms, argv[0]) < 0)
        return JS_EXCEPTION;
    Timeout *timeout = arena_alloc(sizeof *timeout);
    timeout->steps = JS_DupValue(ctx, argv[1]);
    page_timers_delay(page_of(run_of(ctx)), &timeout->delayed, delay_ms * MILLISECOND, run_timeout);
    return JS_UNDEFINED;
}

static JSValue event_at(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *type = JS_ToCString(ctx, argv[1]);
    Event *event = event_create(run_of(ctx), &EVENT_INTERFACE, type, EVENT_TRUSTED);
    JS_FreeCString(ctx, type);
    event->target = JS_DupValue(ctx, argv[0]);
    return event->object;
}

static JSValue dispatch(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    dispatch_at_target(run_of(ctx), event_of(argv[0]));
    return JS_UNDEFINED;
}

static JSValue define_handler(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *name = JS_ToCString(ctx, argv[1]); /* The accessors keep it. */
    const char *const names[] = {name, NULL};
    EVENT_HANDLERS.make(run_of(ctx), argv[0], name, names);
    return JS_UNDEFINED;
}

void steps_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("after", 2, after),
        JS_CFUNC_DEF("defineHandler", 2, define_handler),
        JS_CFUNC_DEF("dispatch", 1, dispatch),
        JS_CFUNC_DEF("eventAt", 2, event_at),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
    JS_SetPropertyStr(run->ctx, exports, "EventTarget",
                      JS_DupValue(run->ctx, interface_constructor(run, &EVENT_TARGET_INTERFACE)));
}
