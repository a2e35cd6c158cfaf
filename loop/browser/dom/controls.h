/* The interfaces of form controls. */
#pragma once

#include "loop/browser/dom/node.h"

extern const Interface INPUT_INTERFACE;
extern const Interface TEXT_AREA_INTERFACE;
extern const Interface BUTTON_INTERFACE;
extern const Interface LABEL_INTERFACE;

/* Whether the node is an input, a button or a text area whose `type` is one of those words. */
bool controls_have_type(const Node *node, const char *types);

/* The `value` of an input or a text area. */
JSValue controls_value(const Node *control);
void controls_set_value(Node *control, Text value);
