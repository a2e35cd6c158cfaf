#include "loop/browser/timer_batch.h"

#include "loop/browser/scheduling/posted.h"
#include "loop/trace/trace.h"

#define LONGEST_BATCH (4 * MILLISECOND)

void timer_batch_add(Page *page, TimerBatch *batch, Task *timer, bool has_deadline)
{
    if (batch->is_running && has_deadline && clock_le(page->run, timer->arrival, page->turn_start)) {
        list_append(&batch->current, &timer->in_queue);
        return;
    }
    list_append(&batch->next, &timer->in_queue);
    if (!link_is_listed(&batch->task.in_queue))
        queues_append(page, &batch->task);
}

/* With no other task ready, the next batch follows at once, so it cannot matter where this one ends. */
static bool goes_on(Page *page, TimerBatch *batch)
{
    if (queues_have_ready(page) || !list_is_empty(&batch->current))
        queues_admit(page, RANK_NORMAL, page->turn_start);
    if (!queues_have_ready(page))
        return !list_is_empty(&batch->current);
    return !list_is_empty(&batch->current) && !posted_has_foreground(page) &&
           clock_le(page->run, clock_sample(page->run), moment_after(page->turn_start, LONGEST_BATCH));
}

static void put_off_the_rest(Page *page, TimerBatch *batch)
{
    if (list_is_empty(&batch->current))
        return;
    list_move(&batch->current, &batch->next);
    list_move(&batch->next, &batch->current);
    if (!link_is_listed(&batch->task.in_queue))
        queues_append(page, &batch->task);
}

static void run_batch(Page *page, Task *task)
{
    TimerBatch *batch = owner_of(task, TimerBatch, task);
    page->turn_start = clock_sample(page->run);
    list_move(&batch->current, &batch->next);
    batch->is_running = true;
    do {
        if (list_is_empty(&batch->current))
            continue;
        Task *timer = owner_of(batch->current.next, Task, in_queue);
        queues_take(page, timer);
        TRACE(page->run, trace_dequeue(page->run, timer));
        timer->kind->perform(page, timer);
    } while (goes_on(page, batch));
    batch->is_running = false;
    put_off_the_rest(page, batch);
}

void timer_batch_init(TimerBatch *batch)
{
    static const TaskKind KIND = {
        .rank = RANK_NORMAL, .phase = "task", .perform = run_batch, .is_hidden = true};
    batch->task.kind = &KIND;
    list_init(&batch->current);
    list_init(&batch->next);
}
