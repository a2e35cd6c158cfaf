/* The browser's event loop. */
#pragma once

#include "loop/browser/page.h"

/* Runs tasks until none is waiting or expected. */
void page_run_loop(Page *page);

/* Runs the microtasks, unless JavaScript is on the stack or a checkpoint or an error's report is under way.
 */
void page_checkpoint(Page *page);
