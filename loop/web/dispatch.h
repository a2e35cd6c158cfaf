/* Sending an event along its path: capture, target, bubble. */
#pragma once

#include "loop/web/event_target.h"

/* Returns false if the event was canceled. What a listener throws goes to the host. */
bool dispatch_event(Run *run, EventTarget *target, Event *event);

/* The same, and gives up the caller's reference to the event. */
bool dispatch_and_free(Run *run, EventTarget *target, Event *event);

/* Whether any target on the path of such an event listens to it. If none does, it need not be made. */
bool dispatch_is_heard(Run *run, EventTarget *target, const char *type);
