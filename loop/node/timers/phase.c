/* The timers phase, in its two forms: one libuv timer for all lists, or one for each. */
#include "loop/node/pool.h"
#include "loop/node/timers/lists.h"
#include "loop/trace/trace.h"

typedef enum { LIST_GOES_ON, LIST_WAITS, LIST_INTERRUPTED } ListResult;

/* Whether the loop would do nothing but wait for the next timer, so that it cannot matter in which pass that
 * timer runs. Time spent since `now` was read would make it matter. */
static bool only_waits(Node *node, Moment now)
{
    return node_is_quiet(node) && !pool_has_jobs(node) && timers_keep_alive(node) &&
           clock_peek(node->run) - clock_estimate(node->run, now) < MILLISECOND;
}

/* Whether `due` has come by `*now`. `is_next` says that no other timer could run before it; then a question
 * that cannot matter is not asked, and `*now` may become the reading of a later pass. */
static bool has_come(Node *node, Moment due, Moment *now, bool is_next)
{
    Run *run = node->run;
    if (!is_next || !only_waits(node, *now))
        return clock_le(run, due, *now);
    if (clock_estimate(run, due) > clock_estimate(run, *now))
        return false;
    if (!clock_allows(run, moment_after(*now, MILLISECOND), due))
        return clock_le(run, due, *now);
    node->time = *now = clock_wait_until(run, due);
    return node->timers->took_for_granted = true;
}

static Moment later_of(Node *node, Moment a, Moment b)
{
    return clock_le(node->run, b, a) ? a : b;
}

static void repeat(Node *node, Timer *timer, Moment start)
{
    timer->delay_ms = timer->repeat_ms;
    if (TRAIT_OF(node->run, SHARED_TIMER_HANDLE)) {
        timer_start(node, timer, start);
    } else if (timer->is_alone) {
        timer_start_alone(node, timer, node->time);
    } else {
        Moment soonest = moment_after(node_refresh_time(node), MILLISECOND - timer_duration(node, timer));
        timer_start(node, timer, later_of(node, start, soonest));
    }
}

/* Ends a timer that will not repeat, unless its callback has refreshed it. */
static void retire(Node *node, Timer *timer)
{
    if (link_is_listed(&timer->link))
        return;
    if (timer->is_alone)
        timer_clear(node, timer);
    else
        timer_end(node, timer);
}

/* The callback may turn a timeout into an interval, whose period then counts from the callback's end. */
static bool call(Node *node, Timer *timer)
{
    Run *run = node->run;
    bool was_interval = timer->repeat_ms > 0;
    Moment start = was_interval ? node_refresh_time(node) : node->time;
    TRACE(run, trace_dequeue(run, timer));
    timer->was_called = true;
    bool returned = callback_call(run, &timer->callback, "timer", timer->object);
    bool survives = returned || timer->is_alone || TRAIT_OF(run, INTERVAL_SURVIVES_THROW);
    if (timer->repeat_ms > 0 && timer->delay_ms != -1 && survives)
        repeat(node, timer, was_interval ? start : node_refresh_time(node));
    else
        retire(node, timer);
    if (!returned)
        node_finish_call(node, false);
    return returned;
}

/* The caller holds the timer's object. */
static bool fire(Node *node, Timer *timer)
{
    list_remove(&timer->link);
    if (JS_IsObject(timer->callback.function))
        return call(node, timer);
    TRACE(node->run, trace_cancel(node->run, timer));
    retire(node, timer);
    return true;
}

/* The deadline that a list waits for when its head is not due. */
static void postpone(Node *node, TimerList *list, Moment due)
{
    if (!TRAIT_OF(node->run, SHARED_TIMER_HANDLE))
        due = later_of(node, due, moment_after(node_refresh_time(node), MILLISECOND));
    if (!timer_list_is_dropped(list))
        heap_set(node->run, &node->timers->lists, &list->expiry, due);
}

/* Whether every other list certainly expires after `due`. The nearest is among the heap's first three. */
static bool has_no_rival(Node *node, const TimerList *list, Moment due)
{
    const Heap *lists = &node->timers->lists;
    /* A list with a handle of its own is armed again from a later reading of the clock. */
    if (!TRAIT_OF(node->run, SHARED_TIMER_HANDLE))
        due = moment_after(due, clock_jitter(node->run));
    for (uint32_t i = 0; i < lists->count && i < 3; i++) {
        if (lists->nodes[i] != &list->expiry && clock_allows(node->run, lists->nodes[i]->due, due))
            return false;
    }
    return true;
}

/* Node asks whether a timer is due and then drains. Where the answer is open, it drains next either way, and
 * asking afterwards often spares the question. */
static bool drains_either_way(Node *node, TimerList *list, Moment due, Moment now)
{
    return clock_estimate(node->run, due) <= clock_estimate(node->run, now) && has_no_rival(node, list, due);
}

static ListResult run_head(Node *node, TimerList *list, Moment *now, bool drains)
{
    Timer *timer = timer_list_head(list);
    Moment due = moment_after(timer->start, list->duration);
    bool drains_first = drains && drains_either_way(node, list, due, *now);
    if (drains_first && !node_drain(node))
        return LIST_INTERRUPTED;
    if (!timer->is_active)
        return LIST_GOES_ON;
    if (list->key && !has_come(node, due, now, has_no_rival(node, list, due))) {
        postpone(node, list, due);
        return LIST_WAITS;
    }
    /* The drain may clear the timer, or refresh it, which does not save it from firing now. */
    bool goes_on = (!drains || drains_first || node_drain(node)) && (!timer->is_active || fire(node, timer));
    return goes_on ? LIST_GOES_ON : LIST_INTERRUPTED;
}

/* Returns false if a throw interrupted it. */
static bool run_list(Node *node, TimerList *list, Moment *now)
{
    JSContext *ctx = node->run->ctx;
    ListResult result = LIST_GOES_ON;
    list->is_running = true;
    for (bool is_first = true; result == LIST_GOES_ON && timer_list_head(list); is_first = false) {
        JSValue held = JS_DupValue(ctx, timer_list_head(list)->object);
        result = run_head(node, list, now, !is_first && TRAIT_OF(node->run, DRAIN_PER_CALLBACK));
        JS_FreeValue(ctx, held);
    }
    if (result == LIST_GOES_ON && !timer_list_is_dropped(list))
        timer_list_drop(node, list);
    list->is_running = false;
    if (timer_list_is_dropped(list))
        arena_free(list);
    return result != LIST_INTERRUPTED;
}

static TimerList *due_list(Node *node, Moment *now)
{
    TimerList *list = timer_list_top(node->timers);
    return list && has_come(node, list->expiry.due, now, true) ? list : NULL;
}

/* The drain that would close the pass comes after the libuv timer has been armed again. */
static void run_shared_pass(Node *node)
{
    Timers *timers = node->timers;
    Moment now = node_refresh_time(node);
    bool has_drained = false;
    for (TimerList *list = timer_list_top(timers); list; list = due_list(node, &now)) {
        has_drained = run_list(node, list, &now);
        timers->not_before = moment_after(node->time, MILLISECOND);
        if (has_drained)
            node_drain(node);
    }
    timers->has_not_before = true;
    if (!has_drained)
        node_drain(node);
}

static bool shared_handle_is_due(Node *node)
{
    Moment due;
    return timers_next_due(node, &due) && has_come(node, due, &node->time, true);
}

static void run_with_shared_handle(Node *node)
{
    while (shared_handle_is_due(node)) {
        run_shared_pass(node);
        if (!TRAIT_OF(node->run, TIMERS_PHASE_LOOKS_AGAIN))
            break;
    }
}

static void run_with_a_handle_each(Node *node)
{
    for (TimerList *list = due_list(node, &node->time); list; list = due_list(node, &node->time)) {
        Moment now = node_refresh_time(node);
        if (run_list(node, list, &now) && !node_drain(node))
            node_drain(node);
    }
}

void timers_run_phase(Node *node)
{
    node->timers->took_for_granted = false;
    if (!timer_list_top(node->timers))
        return;
    node_refresh_time(node);
    if (TRAIT_OF(node->run, SHARED_TIMER_HANDLE))
        run_with_shared_handle(node);
    else
        run_with_a_handle_each(node);
}

/* `not_before` counts only where it is certainly the later of the two: a pass that was late by chance can be
 * followed by a waking that is late by chance. */
bool timers_next_due(Node *node, Moment *due)
{
    const Timers *timers = node->timers;
    const TimerList *list = timer_list_top(timers);
    if (!list)
        return false;
    bool is_held_back =
        timers->has_not_before && !clock_allows(node->run, timers->not_before, list->expiry.due);
    *due = is_held_back ? timers->not_before : list->expiry.due;
    return true;
}

bool timers_took_for_granted(const Node *node)
{
    return node->timers->took_for_granted;
}
