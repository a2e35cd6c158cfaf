/* The Node host: its state, and the two ways in which its loop finishes a call into JavaScript. */
#pragma once

#include "loop/core/callback.h"
#include "loop/core/list.h"

typedef struct {
    Run *run;
    struct Timers *timers;
    struct Immediates *immediates;
    struct Rejections *rejections;
    struct Pool *pool;
    struct Poll *poll;
    struct Process *process;
    struct Modules *modules;
    Link ticks;
    Link pending;
    Link closing;
    Link batch;  /* the rest of the pending, poll or closing callbacks that are being run */
    Moment time; /* the loop's cached clock */
    uint32_t failed_drains;
    bool forgoes_drain; /* the current call has run none of the program */
    bool has_queued_microtask;
    bool has_missed_resolve; /* Node would have a tick waiting to emit 'multipleResolves' */
} Node;

static inline Node *node_of(JSContext *ctx)
{
    return run_of(ctx)->host_state;
}

static inline Moment node_refresh_time(Node *node)
{
    return node->time = clock_sample(node->run);
}

/* Whether nothing but timers and the thread pool has work: no tick, microtask, immediate, ready watcher or
 * closing handle. */
bool node_is_quiet(const Node *node);

/* Throws Node's error for a callback that is not a function. */
bool node_check_callback(Node *node, JSValueConst callback);

/* Runs ticks, then microtasks, then reports rejections, until nothing is left. Returns false if a throw made
 * it give up. */
bool node_drain(Node *node);

/* Ends an outermost call into JavaScript: drains if it `returned`, and otherwise takes the exception from the
 * context and treats it as uncaught. */
void node_finish_call(Node *node, bool returned);
