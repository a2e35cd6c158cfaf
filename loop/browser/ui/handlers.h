/* The `on...` handlers of a page: their names, and those that are written as attributes. */
#pragma once

#include "loop/browser/dom/node.h"

/* Those that the window, the document and elements all have. */
#define COMMON_EVENT_HANDLERS                                                                               \
    "onabort", "onauxclick", "onbeforeinput", "onblur", "oncancel", "onchange", "onclick", "onclose",       \
        "oncontextmenu", "ondblclick", "ondrag", "ondragend", "ondragenter", "ondragleave", "ondragover",   \
        "ondragstart", "ondrop", "onerror", "onfocus", "oninput", "oninvalid", "onkeydown", "onkeypress",   \
        "onkeyup", "onload", "onmousedown", "onmouseenter", "onmouseleave", "onmousemove", "onmouseout",    \
        "onmouseover", "onmouseup", "onpointercancel", "onpointerdown", "onpointerenter", "onpointerleave", \
        "onpointermove", "onpointerout", "onpointerover", "onpointerup", "onreset", "onresize", "onscroll", \
        "onselect", "onsubmit", "onwheel"

#define CLIPBOARD_EVENT_HANDLERS "oncopy", "oncut", "onpaste"

/* Those that only the window has, and the body in its name. */
#define WINDOW_EVENT_HANDLERS                                                                               \
    "onbeforeunload", "onhashchange", "onmessage", "onmessageerror", "onoffline", "ononline", "onpagehide", \
        "onpageshow", "onpopstate", "onrejectionhandled", "onstorage", "onunhandledrejection", "onunload"

/* Call it for every attribute that is set or, with NULL, removed. The name is in lower case. */
void handlers_attribute_changed(Node *element, Text name, const Text *value);

/* A node's `handler_owner`. */
EventTarget *handlers_owner(Run *run, EventTarget *target, const char *name);

/* The host's `compile_handler`. */
JSValue handlers_compile(Run *run, EventTarget *target, JSAtom type, JSValueConst body);
