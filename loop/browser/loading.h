/* Loading the page: each script in its turn, `readystatechange`, `DOMContentLoaded` and `load`. */
#pragma once

#include "loop/browser/script.h"

/* Queues the task that starts it. */
void loading_start(Page *page);

/* Runs a script in its turn. */
void loading_execute(Page *page, Script *script);

/* Goes on to `load`, if only the late scripts held it back. */
void loading_resume(Page *page);

/* Gives a new document as much of the page as may be seen by now. */
void loading_fill_document(Page *page, Node *document);
