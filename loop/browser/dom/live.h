/* The nodes under a root that pass a test, kept current as the tree changes. Its length is always known, and
 * an item is reached from the nearer end or from the item that was read last. */
#pragma once

#include "loop/browser/dom/node.h"

typedef enum { LIVE_CHILD_NODES, LIVE_CHILDREN, LIVE_BY_TAG, LIVE_BY_CLASS } LiveKind;

typedef struct Live {
    struct Live *next; /* of the same root */
    Node *root;
    LiveKind kind;
    Text name;
    uint32_t length;
    uint32_t cursor_index; /* how many items precede the cursor */
    Node *cursor;          /* at or near the item read last; NULL if a change may have shifted it */
    JSValue object;        /* undefined until the program sees it */
} Live;

/* The same arguments give the same list, which lives as long as the run. */
Live *live_of(Run *run, Node *root, LiveKind kind, Text name);

/* `index` is less than the length. */
Node *live_item(Live *live, uint32_t index);

/* A node has just been linked to its parent (1), or is about to be unlinked (-1). */
void live_note_subtree(Run *run, Node *node, int change);

/* An element's `class` is about to become `classes`. */
void live_note_classes(Run *run, Node *element, Text classes);
