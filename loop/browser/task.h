/* A unit of work for the browser's loop. A task lives inside its owner, which may post it again. */
#pragma once

#include "loop/core/callback.h"
#include "loop/core/heap.h"
#include "loop/core/list.h"

typedef struct Page Page;
typedef struct Task Task;

/* The standard orders the tasks of one source, and no two sources. */
typedef enum {
    SOURCE_TIMER,
    SOURCE_DOM,
    SOURCE_NETWORK,
    SOURCE_REPLY, /* see network.h */
    SOURCE_INPUT,
    SOURCE_POSTED_MESSAGE,
    SOURCE_PORT,
    SOURCE_RENDERING,
    SOURCE_IDLE,
    SOURCE_SCHEDULER,
    SOURCE_COUNT
} TaskSource;

/* Real browsers take the first rank that has work, and in it the task that was queued first. */
typedef enum {
    RANK_INPUT,
    RANK_URGENT_FRAME,
    RANK_BLOCKING_CONTINUATION,
    RANK_BLOCKING,
    RANK_CONTINUATION,
    RANK_NORMAL,
    RANK_MESSAGE_DURING_LOAD,
    RANK_BACKGROUND_CONTINUATION,
    RANK_BACKGROUND,
    RANK_IDLE,
    RANK_COUNT
} TaskRank;

typedef struct {
    TaskSource source;
    TaskRank rank;
    const char *phase;
    const char *waiting_name; /* for the message of a limit */
    const char *what;         /* for the trace, if its source does not tell */

    /* Runs the task, and may free it. A microtask checkpoint follows. */
    void (*perform)(Page *page, Task *task);

    /* If set, it is called when the task is ready, in place of queueing it. */
    void (*divert)(Page *page, Task *task);

    /* The loop itself watches the deadline, so it queues the task only between two tasks. */
    bool is_noticed_between_tasks;

    /* The standard lets it run only when no other task is ready. */
    bool needs_quiet;

    /* It stands for other tasks, or nobody observes it, so its place among the sources is no choice. */
    bool is_hidden;
} TaskKind;

/* Zero all but `kind`, `callback`, `delay` and `leeway`. */
struct Task {
    const TaskKind *kind;
    const Callback *callback; /* for the trace, if it calls one function of the program */
    Nanos delay;              /* it waits for each older task of its source whose delay is no longer */
    Nanos leeway;             /* it lets the deadlines go first that follow its arrival by less than this */
    Moment arrival;
    uint64_t age;      /* how many were queued before it */
    HeapNode deadline; /* arrival and leeway, while it has not arrived */
    Link in_queue;     /* while it is ready */
    Link in_source;    /* all that time */
};
