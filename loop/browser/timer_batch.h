/* Firefox's single timer task, which runs every timer that was due when it began. */
#pragma once

#include "loop/browser/page.h"

typedef struct {
    Task task;
    Link current; /* the timers of the running batch */
    Link next;
    bool is_running;
} TimerBatch;

void timer_batch_init(TimerBatch *batch);

/* Takes a timer that is due. One that was never expected has no deadline, and is due from now. */
void timer_batch_add(Page *page, TimerBatch *batch, Task *timer, bool has_deadline);
