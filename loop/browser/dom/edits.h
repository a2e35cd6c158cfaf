/* The standard's edits of a node's children. Each gives observers the records that the standard gives them.
 * The node that is put in may be a fragment, which stands for its children. A script that is put in may run
 * before they return. */
#pragma once

#include "loop/browser/dom/node.h"

/* Whether `node` may go before `place`, or in its stead. Otherwise it throws. `place` is NULL for the end. */
bool edits_are_valid(JSContext *ctx, const Node *parent, const Node *node, const Node *place, bool replaces);

void edits_insert(Node *parent, Node *node, Node *before);
void edits_replace(Node *child, Node *node);

/* `node` may be NULL. */
void edits_replace_all(Node *parent, Node *node);
void edits_replace_with_text(Node *parent, Text text);

Node *edits_new_text(Run *run, Text data);
Node *edits_new_fragment(Run *run);
Node *edits_clone(const Node *root, bool is_deep);

/* Joins adjacent text nodes and drops empty ones. */
void edits_normalize(Node *root);
