/* The events by which a program follows the loading of its page. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/interface.h"

extern const Interface PAGE_TRANSITION_EVENT_INTERFACE;

/* Fires `readystatechange`. */
void load_events_set_state(Page *page, ReadyState state);

void load_events_fire_content_loaded(Page *page);

/* Completes the document, and fires `load` and `pageshow`. */
void load_events_fire_load(Page *page);

/* Whether the program could tell when they happen. */
bool load_events_are_observed(Page *page);
