/* EventTarget. Anything that takes listeners begins with this struct. */
#pragma once

#include "loop/web/event.h"
#include "loop/web/listeners.h"

/* What a kind of target adds to dispatch. Each function may be NULL. */
typedef struct {
    /* The next target on an event's path, or NULL. It must outlive the dispatch. */
    EventTarget *(*parent)(Run *run, EventTarget *target, JSAtom type);

    /* Calls an `on...` handler in a way of its own, or returns JS_UNINITIALIZED. `false` cancels the event.
     */
    JSValue (*call_handler)(Run *run, JSValueConst handler, Event *event);

    /* The target that holds this one's `on...` handler of that name. */
    EventTarget *(*handler_owner)(Run *run, EventTarget *target, const char *name);

    /* Surrounds the listeners of an event at this target with a default action. Calls `propagate` once. */
    void (*activate)(Run *run, Event *event, void (*propagate)(Run *run, Event *event));
} TargetKind;

struct EventTarget {
    JSValue object;
    const TargetKind *kind;
    Listeners *listeners;
};

extern const Interface EVENT_TARGET_INTERFACE;

/* A zeroed block of `size` bytes that begins with an EventTarget, and is owned by its `object`. The caller
 * holds one reference to that. */
void *event_target_new(Run *run, JSValueConst prototype, const TargetKind *kind, size_t size);

/* Makes the global object a target. */
void event_target_make_global(Run *run, const TargetKind *kind);

/* NULL if the value is no target. As `this`, undefined and null stand for the global object. */
EventTarget *event_target_of(Run *run, JSValueConst value);

void event_target_define_class(Run *run);
