/* Tasks as the items of a trace. Hidden tasks are none, and neither are the turns in which frame, idle and
 * posted callbacks run: each such callback is an item of its own. Call these through TRACE. */
#pragma once

#include "loop/browser/page.h"
#include "loop/trace/trace.h"

void items_start(Page *page, const Task *task, Moment due);
void items_enqueue(Page *page, const Task *task);
