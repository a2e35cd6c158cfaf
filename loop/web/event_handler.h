/* The `on...` attributes. A handler is a listener that keeps its place until it is set to null. */
#pragma once

#include "loop/core/lazy.h"
#include "loop/web/event_target.h"

/* For a prototype or the global object. Its data is a static list of names that ends with NULL. */
extern const LazyMembers EVENT_HANDLERS;

/* `name` is "onclick" or its like. The callback is an object, the text of a function's body, or null. */
void event_handler_set(Run *run, EventTarget *target, const char *name, JSValueConst callback);

/* A new reference to the handler, or null. Text is compiled first. */
JSValue event_handler_get(Run *run, EventTarget *target, JSAtom type);
