#include "loop/browser/items.h"

#include <assert.h>

/* So timers that were set a few statements apart are typically due together. */
#define TYPICAL_OVERSLEEP (100 * MICROSECOND)

static Heap *heap_of(Page *page, const Task *task)
{
    Queue *queue = &page->queues[task->kind->rank];
    return task->kind->is_noticed_between_tasks ? &queue->noticed_between_tasks : &queue->noticed_at_once;
}

static bool has_expected(const Queue *queue)
{
    return queue->noticed_between_tasks.count || queue->noticed_at_once.count;
}

static void enqueue(Page *page, Task *task)
{
    task->age = page->queued_count++;
    TRACE(page->run, items_enqueue(page, task));
    if (task->kind->divert)
        task->kind->divert(page, task);
    else
        list_append(&page->queues[task->kind->rank].ready, &task->in_queue);
}

static void let_in(Page *page, Task *task)
{
    heap_remove(page->run, heap_of(page, task), &task->deadline);
    enqueue(page, task);
}

static Task *top_of(const Heap *heap)
{
    return heap->count ? owner_of(heap_top(heap), Task, deadline) : NULL;
}

/* Either may be NULL. */
static Task *earlier_of(Page *page, Task *a, Task *b)
{
    if (!a || !b)
        return a ? a : b;
    HeapNode a_arrives = {.due = a->arrival, .sequence = a->deadline.sequence};
    HeapNode b_arrives = {.due = b->arrival, .sequence = b->deadline.sequence};
    return heap_precedes(page->run, &a_arrives, &b_arrives) ? a : b;
}

static Task *top_if_due(Page *page, const Heap *heap, Moment moment)
{
    Task *top = top_of(heap);
    return top && clock_le(page->run, top->arrival, moment) ? top : NULL;
}

/* Returns false if nothing has arrived. */
static bool admit_one(Page *page, Queue *queue, Moment moment)
{
    Task *noticed_late = top_if_due(page, &queue->noticed_between_tasks, page->turn_start);
    Task *first = earlier_of(page, noticed_late, top_if_due(page, &queue->noticed_at_once, moment));
    if (first)
        let_in(page, first);
    return first != NULL;
}

void queues_init(Page *page)
{
    for (size_t rank = 0; rank < RANK_COUNT; rank++)
        list_init(&page->queues[rank].ready);
}

void queues_admit(Page *page, TaskRank rank, Moment moment)
{
    while (admit_one(page, &page->queues[rank], moment))
        continue;
}

void queues_append(Page *page, Task *task)
{
    sources_add(page, task);
    enqueue(page, task);
}

void queues_backdate(Page *page, Task *task, uint64_t age)
{
    queues_append(page, task);
    Link *next = page->queues[task->kind->rank].ready.next;
    while (owner_of(next, Task, in_queue)->age < age)
        next = next->next;
    task->age = age;
    if (next == &task->in_queue)
        return;
    list_remove(&task->in_queue);
    list_append(next, &task->in_queue);
}

void queues_post(Page *page, Task *task)
{
    bool needs_clock = page->queues[task->kind->rank].noticed_at_once.count;
    queues_admit(page, task->kind->rank, needs_clock ? clock_sample(page->run) : page->turn_start);
    queues_append(page, task);
}

void queues_expect(Page *page, Task *task, Moment due)
{
    task->deadline.sequence = ++page->expected_count;
    queues_expect_again(page, task, due);
}

void queues_expect_again(Page *page, Task *task, Moment due)
{
    Queue *queue = &page->queues[task->kind->rank];
    task->arrival = due;
    task->deadline.due = moment_after(due, task->leeway);
    /* A task that is in the queue already gives way to none. */
    if (queue->most_leeway &&
        clock_allows(page->run, task->deadline.due, moment_after(page->turn_start, queue->most_leeway)))
        queues_admit(page, task->kind->rank, page->turn_start);
    queue->most_leeway = task->leeway > queue->most_leeway ? task->leeway : queue->most_leeway;
    sources_add(page, task);
    TRACE(page->run, items_start(page, task, due));
    heap_place(page->run, heap_of(page, task), &task->deadline);
}

void queues_take(Page *page, Task *task)
{
    heap_remove(page->run, heap_of(page, task), &task->deadline);
    list_remove(&task->in_queue);
    sources_remove(page, task);
}

void queues_cancel(Page *page, Task *task)
{
    queues_take(page, task);
    TRACE(page->run, trace_cancel(page->run, task));
}

bool queues_have_ready(const Page *page)
{
    return queues_have_ready_above(page, RANK_COUNT);
}

bool queues_have_ready_above(const Page *page, TaskRank end)
{
    for (size_t rank = 0; rank < end; rank++)
        if (!list_is_empty(&page->queues[rank].ready))
            return true;
    return false;
}

bool queues_have_expected(const Page *page)
{
    for (size_t rank = 0; rank < RANK_COUNT; rank++)
        if (has_expected(&page->queues[rank]))
            return true;
    return false;
}

static void sleep_until(Page *page, Moment moment)
{
    bool sleeps = clock_estimate(page->run, moment) > clock_peek(page->run);
    page->turn_start = clock_wait_until(page->run, moment);
    if (sleeps) {
        clock_expect(page->run, TYPICAL_OVERSLEEP);
        page->turn_start = clock_sample(page->run);
    }
}

static Nanos sooner(Page *page, const Heap *heap, Nanos time)
{
    Nanos arrival = heap->count ? clock_estimate(page->run, top_of(heap)->arrival) : time;
    return arrival < time ? arrival : time;
}

Nanos queues_estimate_next(Page *page)
{
    Nanos next = INT64_MAX;
    for (const Queue *queue = &page->queues[RANK_INPUT + 1]; queue < &page->queues[RANK_IDLE]; queue++)
        next = sooner(page, &queue->noticed_at_once, sooner(page, &queue->noticed_between_tasks, next));
    return next;
}

void queues_wait(Page *page, TaskRank end)
{
    Task *first = NULL;
    for (size_t rank = 0; rank < end; rank++) {
        first = earlier_of(page, first, top_of(&page->queues[rank].noticed_between_tasks));
        first = earlier_of(page, first, top_of(&page->queues[rank].noticed_at_once));
    }
    assert(first);
    sleep_until(page, first->arrival);
    let_in(page, first);
}

Task *queues_first(Page *page)
{
    Queue *queue = page->queues;
    while (list_is_empty(&queue->ready) && !admit_one(page, queue, page->turn_start))
        queue++;
    return owner_of(queue->ready.next, Task, in_queue);
}
