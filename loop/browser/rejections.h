/* Promises that are rejected with no handler: `unhandledrejection` and `rejectionhandled`. */
#pragma once

#include "loop/browser/page.h"
#include "loop/web/event.h"

extern const Interface PROMISE_REJECTION_EVENT_INTERFACE;

void page_rejections_init(Page *page);
void page_rejections_track(Run *run, JSValueConst promise, bool is_handled);

/* Whether the next checkpoint may have a rejection to report. */
bool page_rejections_are_fresh(const Page *page);

/* Ends a checkpoint: the rejections that are still unhandled get one task. */
void page_rejections_queue_report(Page *page);
