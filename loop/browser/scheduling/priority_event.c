#include "loop/browser/scheduling/priority_event.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/web/event.h"

static JSValue construct_change(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                                JSValueConst *argv)
{
    JSValue event = event_construct(run, interface, prototype, argc, argv);
    if (JS_IsException(event) ||
        binding_succeeded(
            run->ctx, library_call(run, "browser/lib/priority", "checkPrevious", 1, event_of(event)->slots)))
        return event;
    JS_FreeValue(run->ctx, event);
    return JS_EXCEPTION;
}

static const JSCFunctionListEntry CHANGE_FIELDS[] = {EVENT_FIELD("previousPriority", 0, FIELD_STRING)};

const Interface PRIORITY_CHANGE_EVENT_INTERFACE = {.name = "TaskPriorityChangeEvent",
                                                   .parent = &EVENT_INTERFACE,
                                                   MEMBERS(CHANGE_FIELDS),
                                                   .construct = construct_change,
                                                   .required_arguments = 2};

JSValue priority_event_at(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Event *event =
        event_create(run_of(ctx), &PRIORITY_CHANGE_EVENT_INTERFACE, "prioritychange", EVENT_TRUSTED);
    event->target = JS_DupValue(ctx, argv[0]);
    event->slots[0] = JS_DupValue(ctx, argv[1]);
    return event->object;
}
