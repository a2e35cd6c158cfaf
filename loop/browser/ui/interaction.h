/* Where the user's attention is. */
#pragma once

#include "loop/browser/dom/node.h"
#include "loop/browser/page.h"

typedef struct Interaction {
    Node *focused;
    JSValue unedited_value; /* of the focused field before the user's first edit, or undefined */
    Node *hovered;
    Node *pressed; /* between a press of the mouse's button and its release */
    bool sends_mouse_events;
    Node *spaced; /* between a press of the space bar and its release */
    bool held_keys[256];
} Interaction;

static inline Interaction *interaction_of(Page *page)
{
    if (!page->interaction) {
        page->interaction = arena_new(sizeof *page->interaction);
        page->interaction->unedited_value = JS_UNDEFINED;
    }
    return page->interaction;
}
