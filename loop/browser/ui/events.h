/* The events of the user interface, and the old way to make an event. */
#pragma once

#include "loop/browser/dom/node.h"

extern const Interface UI_EVENT_INTERFACE;
extern const Interface MOUSE_EVENT_INTERFACE;
extern const Interface POINTER_EVENT_INTERFACE;
extern const Interface KEYBOARD_EVENT_INTERFACE;
extern const Interface INPUT_EVENT_INTERFACE;
extern const Interface FOCUS_EVENT_INTERFACE;
extern const Interface SUBMIT_EVENT_INTERFACE;

/* Their slots. */
enum { UI_DETAIL, UI_VIEW, UI_ALT, UI_CONTROL, UI_META, UI_SHIFT, UI_OWN };
enum { UI_RELATED = UI_OWN, MOUSE_BUTTON, MOUSE_BUTTONS, POINTER_TYPE };
enum { KEY_NAME = UI_OWN, KEY_PLACE, KEY_CODE, KEY_CHARACTER, KEY_REPEATS, KEY_LOCATION, UI_COMPOSING };
enum { INPUT_DATA = UI_OWN, INPUT_TYPE };

enum { UI_FLAGS = EVENT_BUBBLES | EVENT_CANCELABLE | EVENT_COMPOSED };

/* As event_create, with the window as its view. */
Event *ui_event_create(Run *run, const Interface *interface, const char *type, unsigned flags);

/* Fires a plain, trusted Event. Returns false if it was canceled. */
bool ui_fire_plain(Node *target, const char *type, unsigned flags);

/* Ends the run as unsupported if anything listens to an event that a real browser would fire here. */
void ui_refuse_if_heard(Node *target, const char *type, const char *occasion);

/* Document.prototype.createEvent */
JSValue ui_create_event(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv);
