#include "loop/node/timers/lists.h"
#include "loop/node/timers/fields.h"
#include "loop/trace/trace.h"

#include <math.h>

static bool lists_share_a_handle(const Node *node)
{
    return TRAIT_OF(node->run, SHARED_TIMER_HANDLE);
}

/* With a handle for each list, a fraction makes a list of its own, which is due at the next millisecond. */
Nanos timer_duration(const Node *node, const Timer *timer)
{
    return (Nanos)(lists_share_a_handle(node) ? timer->delay_ms : ceil(timer->delay_ms)) * MILLISECOND;
}

static uint64_t key_of(const Node *node, double delay_ms)
{
    return 1 + (uint64_t)(lists_share_a_handle(node) ? delay_ms : delay_ms * MILLISECOND);
}

static TimerList *list_for(const Node *node, double delay_ms)
{
    return delay_ms < 0 ? NULL : map_get(&node->timers->by_duration, key_of(node, delay_ms));
}

static TimerList *new_list(Node *node, const Timer *timer, uint64_t key, Moment start)
{
    TimerList *list = arena_new(sizeof(TimerList));
    list_init(&list->timers);
    list->duration = timer_duration(node, timer);
    list->key = key;
    if (key)
        map_add(&node->timers->by_duration, key, list);
    Nanos first_wake = (Nanos)timer->delay_ms * MILLISECOND;
    heap_set(node->run, &node->timers->lists, &list->expiry, moment_after(start, first_wake));
    return list;
}

void timer_list_drop(Node *node, TimerList *list)
{
    heap_remove(node->run, &node->timers->lists, &list->expiry);
    map_remove(&node->timers->by_duration, list->key);
    node->timers->is_closing = !lists_share_a_handle(node);
    if (!list->is_running)
        arena_free(list);
}

static void set_active(Node *node, Timer *timer, bool is_active)
{
    uint32_t change = (uint32_t)(is_active - timer->is_active);
    node->timers->count += change;
    node->timers->ref_count += timer->has_ref ? change : 0;
    timer->is_active = is_active;
}

static void join(Node *node, Timer *timer, TimerList *list, Moment start)
{
    if (!timer->is_active)
        JS_DupValue(node->run->ctx, timer->object);
    set_active(node, timer, true);
    list_remove(&timer->link);
    list_append(&list->timers, &timer->link);
    timer->list = list;
    timer->start = start;
    Moment due = moment_after(start, list->duration);
    TRACE(node->run, trace_start(node->run, timer, "timer", "timer", timer->callback.function, &due));
}

void timer_start(Node *node, Timer *timer, Moment start)
{
    uint64_t key = key_of(node, timer->delay_ms);
    TimerList *list = map_get(&node->timers->by_duration, key);
    join(node, timer, list ? list : new_list(node, timer, key, start), start);
}

/* An unref'd timer leaves an empty list in its place in the heap. */
static void leave(Node *node, Timer *timer)
{
    TimerList *list = link_is_listed(&timer->link) ? timer->list : NULL;
    list_remove(&timer->link);
    if (!list || list->key)
        list = timer->has_ref ? list_for(node, timer->delay_ms) : NULL;
    if (list && list_is_empty(&list->timers))
        timer_list_drop(node, list);
}

void timer_start_alone(Node *node, Timer *timer, Moment start)
{
    bool was_closing = node->timers->is_closing;
    leave(node, timer);
    node->timers->is_closing = was_closing;
    join(node, timer, new_list(node, timer, 0, start), start);
    timer->is_alone = true;
}

void timer_set_ref(Node *node, Timer *timer, bool has_ref)
{
    if (timer->is_active)
        node->timers->ref_count += (uint32_t)(has_ref - timer->has_ref);
    timer->has_ref = has_ref;
}

void timer_end(Node *node, Timer *timer)
{
    if (!timer->is_active)
        return;
    set_active(node, timer, false);
    if (timer->known_id == timer->id && (timer->delay_ms < 0 || TRAIT_OF(node->run, FIRED_TIMER_LOSES_ID)))
        map_remove(&node->timers->by_id, timer->id);
    if (TRAIT_OF(node->run, ENDED_TIMER_LOSES_REF))
        timer->has_ref = false;
    JS_FreeValue(node->run->ctx, timer->object);
}

void timer_stop(Node *node, Timer *timer)
{
    if (!timer->is_active && TRAIT_OF(node->run, TIMER_NOTES_ITS_END))
        return;
    TRACE(node->run, trace_cancel(node->run, timer));
    if (timer->is_active)
        leave(node, timer);
    timer->delay_ms = -1;
    timer_end(node, timer);
}

void timer_clear(Node *node, Timer *timer)
{
    fields_release(node, &timer->callback);
    timer_stop(node, timer);
}

uint32_t timers_new_id(Node *node)
{
    return ++node->timers->last_id;
}

bool timers_keep_alive(const Node *node)
{
    return node->timers->ref_count > 0;
}

uint32_t timers_ref_count(const Node *node)
{
    return node->timers->ref_count;
}

size_t timers_count(const Node *node)
{
    return node->timers->count;
}

bool timers_are_closing(const Node *node)
{
    return node->timers->is_closing;
}

void timers_finish_closing(Node *node)
{
    node->timers->is_closing = false;
}
