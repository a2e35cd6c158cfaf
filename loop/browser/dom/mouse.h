/* Mouse and pointer events, click(), and what a click does by default. */
#pragma once

#include "loop/browser/dom/node.h"

extern const Interface UI_EVENT_INTERFACE;
extern const Interface MOUSE_EVENT_INTERFACE;
extern const Interface POINTER_EVENT_INTERFACE;

/* Fires one event of a click with the main button. Returns false if it was canceled. */
bool mouse_fire(Run *run, Node *target, const char *type, unsigned flags);

/* HTMLElement.prototype.click */
JSValue mouse_click(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);

bool mouse_is_disabled(const Node *element);

/* A node's `after_dispatch`. It refuses a click that would follow a link, submit a form or change a control.
 */
void mouse_activate(Run *run, EventTarget *target, Event *event);
