/* NodeList and HTMLCollection. */
#pragma once

#include "loop/browser/dom/live.h"

extern const Interface NODE_LIST_INTERFACE;
extern const Interface HTML_COLLECTION_INTERFACE;

/* A new reference to the object of a live list. */
JSValue collection_live(Run *run, Node *root, LiveKind kind, Text name);

/* A NodeList that never changes. Takes `nodes`, a block of the arena or NULL. */
JSValue collection_fixed(Run *run, Node **nodes, size_t count);
