/* Finding elements by CSS selectors. */
#pragma once

#include "loop/browser/dom/selector_parser.h"

/* The first element under `root` that matches, or NULL. */
Node *selector_find(const Selector *selector, Node *root);

typedef enum { SEARCH_FIRST, SEARCH_ALL, SEARCH_CLOSEST, SEARCH_SELF } Search;

/* What querySelector, querySelectorAll, closest and matches return. Throws if the text is not valid. */
JSValue selector_search(JSContext *ctx, Text text, Node *from, Search search);
