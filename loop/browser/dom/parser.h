/* From markup to nodes, with gumbo. */
#pragma once

#include "loop/browser/dom/node.h"

/* Fills an empty document with a page whose body holds `markup`. */
void parser_build_page(Run *run, Node *document, Text markup);
