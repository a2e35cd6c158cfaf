/* libuv's thread pool, whose jobs the poll phase delivers. */
#pragma once

#include "loop/node/node.h"

/* Calls `done` from a poll phase, after `trips` trips to the pool in a row, each of which takes a turn or more.
 * JavaScript has this as `submit(trips, done)` of 'native:pool'. */
void pool_submit(Node *node, int trips, JSValueConst done);

void pool_install(Node *node);
void pool_fill_module(Run *run, JSValueConst exports);
size_t pool_job_count(const Node *node);

/* Counts a poll. Returns whether a job has an inner trip that ends in it, so that it will not block. */
bool pool_begin_poll(Node *node);

/* Delivers a job if one comes no later than `limit`, which may be NULL for no limit. If `may_wait`, it sleeps
 * until that job has finished. Returns whether there was one. */
bool pool_deliver(Node *node, const Moment *limit, bool may_wait);
