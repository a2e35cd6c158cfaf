/* The `prioritychange` event of a TaskSignal. */
#pragma once

#include "loop/web/interface.h"

extern const Interface PRIORITY_CHANGE_EVENT_INTERFACE;

/* For the library: takes the signal and its previous priority, and gives the event. */
JSValue priority_event_at(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
