/* From nodes to markup and to text. */
#pragma once

#include "loop/browser/dom/builder.h"
#include "loop/browser/dom/node.h"

void serializer_add_node(Builder *markup, const Node *root);
void serializer_add_children(Builder *markup, const Node *parent);

/* The data of every text node under `root`. */
void serializer_add_text(Builder *text, const Node *root);
