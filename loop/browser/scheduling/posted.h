/* The tasks of scheduler.postTask() and scheduler.yield(). Each one puts a turn into the loop's queues, and a
 * turn runs whichever posted task ranks first, so they keep their order however the loop picks its turns. */
#pragma once

#include "loop/browser/page.h"

/* Whether a posted task above the background priority is ready. */
bool posted_has_foreground(const Page *page);

/* 'native:posted' */
void posted_fill_module(Run *run, JSValueConst exports);
