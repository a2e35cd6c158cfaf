/* Loading the page: its script, `readystatechange`, `DOMContentLoaded` and `load`. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/interface.h"

extern const Interface PAGE_TRANSITION_EVENT_INTERFACE;

/* Queues the task that starts it. */
void loading_start(Page *page);
