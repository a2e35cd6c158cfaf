#include "loop/browser/scheduler.h"

#include "loop/browser/rejections.h"
#include "loop/browser/scheduling/frames.h"
#include "loop/core/callback.h"
#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

/* The least keeps an endless chain of tasks from holding the timers back for ever. */
#define LEAST_TASK_TIME MICROSECOND
#define TYPICAL_TASK_TIME (25 * MICROSECOND)

static void begin_turn(Page *page)
{
    TaskRank end = frames_hold_tasks(page) ? RANK_URGENT_FRAME + 1 : RANK_COUNT;
    if (!queues_have_ready_above(page, end))
        queues_wait(page, end);
    else if (queues_have_expected(page))
        page->turn_start = clock_sample(page->run);
    frames_review_rank(page);
}

static Task *choose_task(Page *page)
{
    Task *task = sources_choose(page, queues_first(page));
    if (!link_is_listed(&task->in_queue))
        page->turn_start = clock_wait_until(page->run, task->arrival);
    queues_take(page, task);
    return task;
}

static void perform_task(Page *page, Task *task)
{
    bool is_input = task->kind->source == SOURCE_INPUT;
    trace_set_phase(page->run, task->kind->phase);
    TRACE(page->run, trace_dequeue(page->run, task));
    task->kind->perform(page, task);
    if (is_input)
        frames_note_input(page);
    clock_work(page->run, LEAST_TASK_TIME);
    clock_expect(page->run, TYPICAL_TASK_TIME - LEAST_TASK_TIME);
}

void page_run_loop(Page *page)
{
    for (; queues_have_ready(page) || queues_have_expected(page); page->run->turn++) {
        begin_turn(page);
        Task *task = choose_task(page);
        perform_task(page, task);
        page_checkpoint(page);
    }
}

void page_checkpoint(Page *page)
{
    if (page->is_in_checkpoint || page->holds_microtasks || page->is_reporting_error ||
        engine_is_running(page->run->ctx))
        return;
    page->is_in_checkpoint = true;
    callback_run_microtasks(page->run);
    page->is_in_checkpoint = false;
    page_rejections_queue_report(page);
}
