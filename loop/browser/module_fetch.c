#include "loop/browser/module_fetch.h"

#include "loop/browser/scheduler.h"
#include "loop/core/choice.h"

#define TYPICAL_LOOKUP (100 * MICROSECOND)

/* Chrome keeps those who wait for one reply in a hash table. */
static ModuleWait *take_wait(Page *page, Link *waits, uint32_t count)
{
    Link *link = waits->next;
    for (uint32_t skipped = page->imports_settle_apart ? choice_make(page->run, count) : 0; skipped;
         skipped--)
        link = link->next;
    list_remove(link);
    return owner_of(link, ModuleWait, link);
}

static void arrive(Page *page, Task *task)
{
    ModuleFetch *fetch = owner_of(task, ModuleFetch, arrival);
    if (fetch->trips_left > 1) {
        fetch->trips_left--;
        network_expect(page, task);
        return;
    }
    Link waits;
    list_init(&waits);
    list_move(&waits, &fetch->waits);
    for (uint32_t count = (uint32_t)list_length(&waits); count; count--) {
        ModuleWait *wait = take_wait(page, &waits, count);
        wait->done(page, wait);
        if (page->imports_settle_apart)
            page_checkpoint(page);
    }
}

/* Chrome takes a task for each level of a graph, even if it has every module. */
static void look_up_level(Page *page, Task *task)
{
    ModuleWait *wait = owner_of(task, ModuleWait, task);
    if (--wait->levels_left)
        queues_post(page, task);
    else
        wait->done(page, wait);
}

/* The standard allows either way. */
static void decide_how_imports_settle(Page *page)
{
    Run *run = page->run;
    if (page->has_fetched_module)
        return;
    page->has_fetched_module = true;
    page->imports_settle_apart =
        TRAIT_OF(run, IMPORTS_SETTLE_APART) && !(TRAIT_OF(run, ANY_TASK_SOURCE) && choice_make(run, 2));
}

static void expect_graph(Page *page, ModuleFetch *fetch, unsigned trips)
{
    static const TaskKind REPLY = NETWORK_TASK("task", arrive);
    fetch->trips_left = trips;
    fetch->arrival = (Task){.kind = &REPLY};
    if (trips)
        network_expect(page, &fetch->arrival);
    else
        network_expect_after(page, &fetch->arrival, TYPICAL_LOOKUP);
}

bool module_fetch_joins_batch(Page *page, Module *root)
{
    decide_how_imports_settle(page);
    return !page->imports_settle_apart && list_is_empty(&modules_fetch_of(root)->waits) &&
           !modules_trips(page, root);
}

void module_fetch_start(Page *page, Module *root, ModuleWait *wait)
{
    static const TaskKind AT_HAND = {.source = SOURCE_NETWORK,
                                     .rank = RANK_NORMAL,
                                     .phase = "task",
                                     .waiting_name = "module",
                                     .perform = look_up_level};
    decide_how_imports_settle(page);
    ModuleFetch *fetch = modules_fetch_of(root);
    if (list_is_empty(&fetch->waits)) {
        unsigned trips = modules_trips(page, root);
        if (!trips && page->imports_settle_apart) {
            wait->task.kind = &AT_HAND;
            wait->levels_left = modules_levels(page, root);
            queues_post(page, &wait->task);
            return;
        }
        expect_graph(page, fetch, trips);
    }
    list_append(&fetch->waits, &wait->link);
}
