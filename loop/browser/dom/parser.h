/* From markup to nodes, with gumbo. */
#pragma once

#include "loop/browser/dom/node.h"

/* Fills an empty document with a page whose body holds the program's `html`, then its script. */
void parser_build_page(Run *run, Node *document);
