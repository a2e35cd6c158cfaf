/* Loading the page: each script in its turn, `readystatechange`, `DOMContentLoaded` and `load`. */
#pragma once

#include "loop/browser/script.h"
#include "loop/web/interface.h"

extern const Interface PAGE_TRANSITION_EVENT_INTERFACE;

/* Queues the task that starts it. */
void loading_start(Page *page);

/* Fetches a script that does not wait for the parser, and runs it in its turn. `load` waits for it. */
void loading_fetch(Page *page, Script *script);

/* Gives a new document as much of the page as may be seen by now. */
void loading_fill_document(Page *page, Node *document);
