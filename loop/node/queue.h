/* Plain queues of callbacks: the ticks, and the pending and close phases. */
#pragma once

#include "loop/node/node.h"

/* As list_append, so `place` is a queue or the entry to go before. */
void queue_add(Node *node, Link *place, const char *name, JSValueConst function, int argc,
               JSValueConst *argv);

/* Calls and drops the first entry. Returns false if it threw. */
bool queue_call_first(Node *node, Link *queue, const char *name);

/* Runs what the queue holds now, each entry as an outermost call. */
void queue_run_batch(Node *node, Link *queue, const char *name);

/* Runs what is left of `node->batch` in the same way. */
void queue_finish_batch(Node *node, const char *name);

/* 'native:loop' */
void queue_fill_module(Run *run, JSValueConst exports);
