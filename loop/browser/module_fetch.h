/* When a graph of modules arrives, and in which order those who wait for it hear of that. */
#pragma once

#include "loop/browser/modules.h"

typedef struct ModuleWait ModuleWait;
struct ModuleWait {
    void (*done)(Page *page, ModuleWait *wait);
    Link link;
    Task task;
    unsigned levels_left;
};

/* Calls `done` from a task, once the graph has arrived. Zero all of `wait` but `done`. */
void module_fetch_start(Page *page, Module *root, ModuleWait *wait);

/* Whether an import() of the graph needs no fetching, and settles in one task with others of that kind. */
bool module_fetch_joins_batch(Page *page, Module *root);
