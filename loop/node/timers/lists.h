/* Where timers wait: one first-in, first-out list for each duration, and a heap of those lists. */
#pragma once

#include "loop/core/heap.h"
#include "loop/core/map.h"
#include "loop/node/timers/timers.h"

#define LONGEST_DELAY_MS 2147483647.0
#define MAIN_SCRIPT_ID 1

typedef struct {
    HeapNode expiry;
    Link timers;
    Nanos duration;
    uint64_t key;    /* in `by_duration`, or 0 for the list that an unref'd timer has to itself */
    bool is_running; /* a pass holds it, and will free it if it was dropped */
} TimerList;

/* Its object owns it. From its start until it has ended, the loop holds a reference to the object. */
typedef struct {
    Link link;
    JSValue object;
    Callback callback;
    Moment start;
    double delay_ms;  /* negative once it is stopped for good */
    double repeat_ms; /* 0 if it does not repeat */
    TimerList *list;
    uint32_t id;
    uint32_t known_id; /* in `by_id`: the id that it had when it was first converted, or 0 */
    bool has_ref;
    bool is_active;
    bool was_called;
    bool is_alone;
} Timer;

typedef struct Timers {
    Heap lists;
    Map by_duration;
    Map by_id;
    JSAtom *field_keys;
    Moment not_before; /* the libuv timer is always armed at least a millisecond ahead */
    uint32_t count;
    uint32_t ref_count;
    uint32_t last_id;
    bool has_not_before;
    bool is_closing;
    bool took_for_granted;
    bool warned_of_negative;
    bool warned_of_nan;
} Timers;

/* NULL unless the value is a Timeout. */
Timer *timer_of(JSValueConst value);

Nanos timer_duration(const Node *node, const Timer *timer);

/* Puts the timer at the end of the list for its delay. */
void timer_start(Node *node, Timer *timer, Moment start);

/* Moves it to a list that it has to itself. */
void timer_start_alone(Node *node, Timer *timer, Moment start);

void timer_set_ref(Node *node, Timer *timer, bool has_ref);

/* Ends a timer that has fired. It can be started again. May free it. */
void timer_end(Node *node, Timer *timer);

/* Ends it so that refresh() does not start it again. It keeps its callback. May free it. */
void timer_stop(Node *node, Timer *timer);

/* Stops it and takes its callback away. May free it. */
void timer_clear(Node *node, Timer *timer);

void timer_list_drop(Node *node, TimerList *list);

static inline bool timer_list_is_dropped(const TimerList *list)
{
    return !list->expiry.place;
}

static inline TimerList *timer_list_top(const Timers *timers)
{
    HeapNode *top = heap_top(&timers->lists);
    return top ? owner_of(top, TimerList, expiry) : NULL;
}

static inline Timer *timer_list_head(const TimerList *list)
{
    return list_is_empty(&list->timers) ? NULL : owner_of(list->timers.next, Timer, link);
}
