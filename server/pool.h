/* The worker pool: a bounded queue, and the choice of which worker gets which job. */
#pragma once

#include "server/job.h"
#include "server/options.h"

#include <event2/event.h>

typedef struct Pool Pool;

/* Runs the loop until every worker has booted. If one cannot, says why on standard error and returns NULL. */
Pool *pool_start(struct event_base *base, const ServeOptions *options);

/* Queues the job, which finishes in a later callback of the loop. If the queue is full or the pool has
 * stopped, puts a 503 problem in the job's answer instead and returns false. */
bool pool_submit(Pool *pool, Job *job);

/* Ends the workers and finishes every job with a 503 problem. */
void pool_stop(Pool *pool);

/* Frees a stopped pool. */
void pool_free(Pool *pool);
