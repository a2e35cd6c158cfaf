/* click(), and what a click does by default. */
#pragma once

#include "loop/browser/dom/node.h"

/* Clicks the element, unless it is disabled or being clicked. `count` is 0 if no mouse is behind it. */
void activation_click(Node *element, unsigned flags, int count);

/* HTMLElement.prototype.click */
JSValue activation_call_click(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);

/* A node's `activate`. */
void activation_surround(Run *run, Event *event, void (*propagate)(Run *run, Event *event));
