/* The index of the document's elements by id. */
#pragma once

#include "loop/browser/dom/node.h"

/* A connected node has gained (1) or is about to lose (-1) its place in the document or its id. */
void ids_note(Run *run, Node *node, int change);

/* The first element in the document with that id, or NULL. */
Node *ids_find(Run *run, Text id);

/* The same in the tree that holds `member`, be that the document or not. */
Node *ids_find_in_tree(const Node *member, Text id);
