#include "loop/browser/page.h"
#include "loop/core/choice.h"

typedef struct {
    Task **tasks; /* the typical one first */
    uint32_t count;
    uint32_t enough;
} Options;

static Task *task_of(const Link *link)
{
    return owner_of(link, Task, in_source);
}

static bool descends(const Source *source, const Link *from, const Link *to)
{
    return from != &source->tasks && to != &source->tasks && task_of(to)->delay < task_of(from)->delay;
}

void sources_init(Page *page)
{
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        list_init(&page->sources[i].tasks);
}

void sources_add(Page *page, Task *task)
{
    if (task->kind->is_hidden)
        return;
    Source *source = &page->sources[task->kind->source];
    sources_remove(page, task);
    source->descents += descends(source, source->tasks.previous, &task->in_source);
    list_append(&source->tasks, &task->in_source);
}

void sources_remove(Page *page, Task *task)
{
    Source *source = &page->sources[task->kind->source];
    Link *link = &task->in_source;
    if (!link_is_listed(link))
        return;
    source->descents += descends(source, link->previous, link->next);
    source->descents -= descends(source, link->previous, link) + descends(source, link, link->next);
    list_remove(link);
}

static void add_option(Options *options, Task *task)
{
    if (options->count && options->tasks[0] == task)
        return;
    options->tasks = arena_grow(options->tasks, options->count, sizeof(Task *));
    options->tasks[options->count++] = task;
}

/* A timer does not count, since it may be late by any time. */
static bool is_quiet(const Page *page)
{
    for (size_t rank = 0; rank < RANK_IDLE; rank++)
        list_for_each (link, &page->queues[rank].ready)
            if (owner_of(link, Task, in_queue)->kind->source != SOURCE_TIMER)
                return false;
    return true;
}

static bool is_held_back(const Page *page, const Source *source)
{
    return !list_is_empty(&source->tasks) && task_of(source->tasks.next)->kind->needs_quiet &&
           !is_quiet(page);
}

/* A task is free to run if its delay is shorter than that of every older one. */
static void add_free_tasks(Options *options, const Source *source)
{
    Nanos shortest = INT64_MAX;
    size_t descents_left = source->descents;
    list_for_each (link, &source->tasks) {
        if (task_of(link)->delay < shortest) {
            shortest = task_of(link)->delay;
            add_option(options, task_of(link));
        }
        if (!descents_left || options->count >= options->enough)
            return;
        descents_left -= descends(source, link, link->next);
    }
}

Task *sources_choose(Page *page, Task *typical)
{
    if (!TRAIT_OF(page->run, ANY_TASK_SOURCE) || typical->kind->is_hidden)
        return typical;
    Options options = {.enough = choice_is_typical(page->run) ? 2 : UINT32_MAX};
    add_option(&options, typical);
    for (size_t i = 0; i < SOURCE_COUNT; i++)
        if (!is_held_back(page, &page->sources[i]))
            add_free_tasks(&options, &page->sources[i]);
    Task *chosen = options.tasks[choice_make(page->run, options.count)];
    arena_free(options.tasks);
    return chosen;
}

void sources_list_waiting(Run *run, void (*visit)(const char *what, size_t count, void *opaque), void *opaque)
{
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        const Link *tasks = &page_of(run)->sources[i].tasks;
        size_t count = 0;
        list_for_each (link, tasks)
            count++;
        if (count)
            visit(task_of(tasks->next)->kind->waiting_name, count, opaque);
    }
}
