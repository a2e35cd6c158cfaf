/* setTimeout, setInterval and their clearing. */
#pragma once

#include "loop/browser/page.h"

void page_timers_install(Page *page, JSValueConst window);

/* A wait that the browser does for an API other than setTimeout. It has no id and is never clamped. */
typedef struct {
    Task task;
    TaskKind kind;
} Delayed;

/* `perform` must end with a checkpoint, since timers may share a task. */
void page_timers_delay(Page *page, Delayed *delayed, Nanos delay, void (*perform)(Page *page, Task *task));
