#include "loop/web/dispatch.h"

#include "loop/core/binding.h"
#include "loop/web/event_handler.h"

static EventTarget *parent_of(Run *run, EventTarget *target, JSAtom type)
{
    return target->kind->parent ? target->kind->parent(run, target, type) : NULL;
}

static JSValue call_handler(Run *run, JSValueConst handler, Event *event)
{
    const EventTarget *target = event->current_target;
    if (!JS_IsFunction(run->ctx, handler))
        return JS_UNDEFINED;
    JSValue result =
        target->kind->call_handler ? target->kind->call_handler(run, handler, event) : JS_UNINITIALIZED;
    return JS_IsUninitialized(result) ? JS_Call(run->ctx, handler, target->object, 1, &event->object)
                                      : result;
}

static JSValue call_listener(JSContext *ctx, JSValueConst callback, Event *event)
{
    if (JS_IsFunction(ctx, callback))
        return JS_Call(ctx, callback, event->current_target->object, 1, &event->object);
    JSValue method = JS_GetPropertyStr(ctx, callback, "handleEvent");
    JSValue result = JS_IsException(method) ? method : JS_Call(ctx, method, callback, 1, &event->object);
    JS_FreeValue(ctx, method);
    return result;
}

static void invoke(Run *run, Listener *listed, Event *event)
{
    JSContext *ctx = run->ctx;
    Listener listener = *listed; /* Its callback may be replaced meanwhile. */
    listener.callback = listener.is_handler ? event_handler_get(run, event->current_target, event->type)
                                            : JS_DupValue(ctx, listener.callback);
    if (listener.is_once)
        listeners_remove(ctx, event->current_target->listeners, listed);
    event->flags |= listener.is_passive ? EVENT_IN_PASSIVE_LISTENER : 0;
    run->web->host->before_listener(run, listener.callback);
    JSValue result = listener.is_handler ? call_handler(run, listener.callback, event)
                                         : call_listener(ctx, listener.callback, event);
    bool cancels = listener.is_handler && JS_IsStrictEqual(ctx, result, JS_FALSE);
    run->web->host->after_listener(run, !binding_succeeded(ctx, result));
    if (cancels)
        event_cancel(event);
    event->flags &= ~EVENT_IN_PASSIVE_LISTENER;
    JS_FreeValue(ctx, listener.callback);
}

typedef struct {
    Run *run;
    Event *event;
    bool captures;
} Visit;

static bool offer(Listener *listener, void *opaque)
{
    const Visit *visit = opaque;
    if (listener->captures == visit->captures)
        invoke(visit->run, listener, visit->event);
    return !(visit->event->flags & EVENT_STOPPED_AT_ONCE);
}

static void visit(Run *run, Event *event, size_t step, EventPhase direction)
{
    if (event->flags & EVENT_STOPPED)
        return;
    EventTarget *target = event->path[step];
    event->current_target = target;
    event->phase = step == 0 ? PHASE_AT_TARGET : direction;
    const JSValue *outer = run->web->event;
    run->web->event = &event->object;
    listeners_walk(run->ctx, target->listeners, event->type, offer,
                   &(Visit){run, event, direction == PHASE_CAPTURING});
    run->web->event = outer;
}

static void begin(Run *run, EventTarget *target, Event *event)
{
    if (!(event->flags & EVENT_KEEPS_TARGET)) {
        JS_FreeValue(run->ctx, event->target);
        event->target = JS_DupValue(run->ctx, target->object);
    }
    for (EventTarget *step = target; step; step = parent_of(run, step, event->type)) {
        event->path = arena_grow(event->path, event->path_length, sizeof *event->path);
        event->path[event->path_length++] = step;
    }
}

static void end(Event *event)
{
    arena_free(event->path);
    event->path = NULL;
    event->path_length = 0;
    event->current_target = NULL;
    event->phase = PHASE_NONE;
    event->flags &= ~(EVENT_STOPPED | EVENT_STOPPED_AT_ONCE | EVENT_KEEPS_TARGET);
}

static void propagate(Run *run, Event *event)
{
    for (size_t step = event->path_length; step-- > 0;)
        visit(run, event, step, PHASE_CAPTURING);
    size_t reach = event->flags & EVENT_BUBBLES ? event->path_length : 1;
    for (size_t step = 0; step < reach; step++)
        visit(run, event, step, PHASE_BUBBLING);
    end(event);
}

bool dispatch_event(Run *run, EventTarget *target, Event *event)
{
    begin(run, target, event);
    if (target->kind->activate)
        target->kind->activate(run, event, propagate);
    else
        propagate(run, event);
    return !(event->flags & EVENT_CANCELED);
}

bool dispatch_and_free(Run *run, EventTarget *target, Event *event)
{
    bool goes_ahead = dispatch_event(run, target, event);
    JS_FreeValue(run->ctx, event->object);
    return goes_ahead;
}

bool dispatch_is_heard(Run *run, EventTarget *target, const char *type)
{
    if (!target->listeners && !target->kind->parent)
        return false;
    JSAtom atom = JS_NewAtom(run->ctx, type);
    while (target && !listeners_hear(target->listeners, atom))
        target = parent_of(run, target, atom);
    JS_FreeAtom(run->ctx, atom);
    return target != NULL;
}
