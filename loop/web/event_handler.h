/* The `on...` attributes. A handler is a listener that keeps its place until it is set to null. */
#pragma once

#include "loop/core/lazy.h"

/* For a prototype or the global object. Its data is a static list of names that ends with NULL. */
extern const LazyMembers EVENT_HANDLERS;
