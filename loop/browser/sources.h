/* The waiting tasks by source, and the freedom that the standard leaves in choosing among them. */
#pragma once

#include "loop/browser/task.h"

typedef struct {
    Link tasks;      /* oldest first */
    size_t descents; /* how many have a shorter delay than the one before */
} Source;

void sources_init(Page *page);

/* Makes the task the youngest of its source. */
void sources_add(Page *page, Task *task);

/* Does nothing to a task that is in no source. */
void sources_remove(Page *page, Task *task);

/* Chooses among `typical` and every other task that the standard lets run next, ready or not. */
Task *sources_choose(Page *page, Task *typical);

void sources_list_waiting(Run *run, void (*visit)(const char *what, size_t count, void *opaque),
                          void *opaque);
