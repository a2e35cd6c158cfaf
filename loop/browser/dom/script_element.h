/* The <script> element: what its attributes ask for, and when an inserted one starts. */
#pragma once

#include "loop/browser/script.h"

extern const Interface SCRIPT_ELEMENT_INTERFACE;

/* The script of an element that the parser has finished, whose text begins at `start`. NULL if it has none.
 */
Script *script_element_parsed(Page *page, Node *element, Position start);

/* The program has created the element. If it is a script, it will start once it is connected and has a
 * source. Those that come from innerHTML never do. */
void script_element_created(Page *page, Node *element);

/* Call it at the end of an edit that has inserted the node, changed its children or set an attribute of it.
 * It starts the scripts at and under the node that can start now, and so may run JavaScript. */
void script_element_changed(Page *page, Node *node);

/* The getter of document.currentScript. */
JSValue script_element_get_current(JSContext *ctx, JSValueConst this_value);
