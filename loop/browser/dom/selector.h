/* CSS selectors: types, ids, classes, attributes, the four combinators and lists. */
#pragma once

#include "loop/browser/dom/node.h"

typedef struct Selector Selector;

/* NULL if it is not valid. It borrows the text, which is followed by a NUL. Pseudo-classes, escapes and
 * namespaces end the run as unsupported. */
const Selector *selector_parse(Run *run, Text text);
void selector_free(const Selector *selector);

/* The first element under `root` that matches, and the nearest from `element` upwards. NULL if none does. */
Node *selector_find(const Selector *selector, Node *root);
Node *selector_closest(const Selector *selector, Node *element);

/* Parses the text and searches with one of those. Throws a SyntaxError if it is not valid. */
JSValue selector_search(JSContext *ctx, Text text, Node *from, Node *(*search)(const Selector *, Node *));
