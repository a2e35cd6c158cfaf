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
    struct Process *process;
    struct Modules *modules;
    Link ticks;
    Link pending;
    Link closing;
} Node;

static inline Node *node_of(JSContext *ctx)
{
    return run_of(ctx)->host_state;
}

/* Runs ticks, then microtasks, then reports rejections, until nothing is left. Returns false if a throw made
 * it give up. */
bool node_drain(Node *node);

/* Ends an outermost call into JavaScript: drains if it `returned`, and otherwise takes the exception from the
 * context and treats it as uncaught. */
void node_finish_call(Node *node, bool returned);
