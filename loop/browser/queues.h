/* Where tasks wait: a queue for each rank, and behind it the tasks that have yet to arrive.
 *
 * Whether a task has arrived is asked as late as possible: when another is about to be queued behind it, or
 * when it would overtake one. Until then the answer cannot matter. */
#pragma once

#include "loop/browser/task.h"

typedef struct {
    Link ready;
    Heap noticed_between_tasks;
    Heap noticed_at_once;
    Nanos most_leeway; /* that any of its tasks has had */
} Queue;

void queues_init(Page *page);

/* Queues the task now, behind all of its rank that has arrived. */
void queues_post(Page *page, Task *task);

/* Queues it behind what is known to have arrived, and asks nothing. */
void queues_append(Page *page, Task *task);

/* Queues it as if that had happened when `queued_count` was `age`. Its kind must have no `divert`. */
void queues_backdate(Page *page, Task *task, uint64_t age);

/* Queues the task when `due` comes. Of two with the same moment, the one expected first comes first. */
void queues_expect(Page *page, Task *task, Moment due);

/* The same for a task that has been expected before and keeps that age. */
void queues_expect_again(Page *page, Task *task, Moment due);

/* Takes the task out of wherever it waits, if anywhere, to run it or to queue it elsewhere. */
void queues_take(Page *page, Task *task);

/* The same for a task that will not run. */
void queues_cancel(Page *page, Task *task);

/* Queues the tasks of that rank that have arrived by `moment`, which is no earlier than the turn's start. */
void queues_admit(Page *page, TaskRank rank, Moment moment);

bool queues_have_ready(const Page *page);
bool queues_have_ready_above(const Page *page, TaskRank end);
bool queues_have_expected(const Page *page);

/* When the next task that the browser can foresee typically arrives, or INT64_MAX. */
Nanos queues_estimate_next(Page *page);

/* Sleeps until the first expected task of a rank above `end` arrives, and queues it. There must be one. */
void queues_wait(Page *page, TaskRank end);

/* The task that a real browser runs next. There must be a ready one. */
Task *queues_first(Page *page);
