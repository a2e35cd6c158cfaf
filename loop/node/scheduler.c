#include "loop/node/scheduler.h"

#include "loop/core/choice.h"
#include "loop/node/immediates.h"
#include "loop/node/poll.h"
#include "loop/node/pool.h"
#include "loop/node/queue.h"
#include "loop/node/timers/timers.h"
#include "loop/trace/trace.h"

/* The least that a turn takes. */
#define WORK_OF_A_TURN MICROSECOND

enum { PENDING_ROUNDS_AFTER_POLL = 8 };

static bool must_not_block(const Node *node)
{
    return immediates_keep_alive(node) || !list_is_empty(&node->pending) || !list_is_empty(&node->closing) ||
           timers_are_closing(node);
}

bool scheduler_is_alive(const Node *node)
{
    return must_not_block(node) || timers_keep_alive(node) || pool_has_jobs(node) || poll_ref_count(node);
}

static void run_timers(Node *node)
{
    trace_set_phase(node->run, "timers");
    timers_run_phase(node);
}

static void run_pending(Node *node)
{
    trace_set_phase(node->run, "pending");
    queue_run_batch(node, &node->pending, "io");
}

/* Node's own idle handle runs no JavaScript: it only keeps poll from blocking while an immediate waits.
 * A wake-up left from the start does the same for one poll, which only an unref'd immediate can tell. */
static bool run_idle(Node *node)
{
    trace_set_phase(node->run, "idle");
    bool is_woken =
        node->run->turn == 1 && TRAIT_OF(node->run, FIRST_POLL_IS_WOKEN) && immediates_are_queued(node);
    return scheduler_is_alive(node) && !must_not_block(node) && !is_woken;
}

static void run_prepare(Node *node)
{
    trace_set_phase(node->run, "prepare");
    clock_work(node->run, WORK_OF_A_TURN);
}

static void run_poll(Node *node, bool may_block)
{
    trace_set_phase(node->run, "poll");
    Moment next_timer;
    const Moment *timeout = timers_next_due(node, &next_timer) ? &next_timer : NULL;
    poll_run_phase(node, may_block, timeout);
    for (int round = 0; round < PENDING_ROUNDS_AFTER_POLL && TRAIT_OF(node->run, PENDING_FOLLOWS_POLL);
         round++)
        run_pending(node);
}

static void run_check(Node *node)
{
    trace_set_phase(node->run, "check");
    immediates_run_phase(node);
}

static void run_close(Node *node)
{
    trace_set_phase(node->run, "close");
    timers_finish_closing(node);
    queue_run_batch(node, &node->closing, "close");
}

/* A timer that ran in the opening phase without a question might have run at the end of the first turn. That
 * shows only now, and only if it leaves nothing but unref'd work. */
static bool first_turn_is_over(Node *node)
{
    Moment next_timer;
    bool has_unrefed_work = immediates_are_queued(node) || timers_next_due(node, &next_timer);
    return timers_took_for_granted(node) && !scheduler_is_alive(node) && has_unrefed_work &&
           choice_make(node->run, 2);
}

void scheduler_run(Node *node)
{
    bool timers_close_the_turn = TRAIT_OF(node->run, TIMERS_CLOSE_THE_TURN);
    if (!scheduler_is_alive(node))
        return;
    node->run->turn++;
    run_timers(node);
    if (timers_close_the_turn && first_turn_is_over(node))
        return;
    for (;;) {
        run_pending(node);
        bool may_block = run_idle(node);
        run_prepare(node);
        run_poll(node, may_block);
        run_check(node);
        run_close(node);
        if (timers_close_the_turn)
            run_timers(node);
        if (!scheduler_is_alive(node))
            return;
        node->run->turn++;
        if (!timers_close_the_turn)
            run_timers(node);
    }
}
