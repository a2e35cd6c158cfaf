/* libuv's thread pool, whose jobs the poll phase delivers. */
#pragma once

#include "loop/node/node.h"

void pool_install(Node *node);
void pool_fill_module(Run *run, JSValueConst exports);
bool pool_has_jobs(const Node *node);
size_t pool_job_count(const Node *node);

/* Whether this poll finds a finished job. If it `may_block`, it sleeps until there is one or until `timeout`,
 * which may be NULL. */
bool pool_wait(Node *node, bool may_block, const Moment *timeout);

/* Calls back the jobs that had finished when pool_wait returned. */
void pool_deliver(Node *node);
