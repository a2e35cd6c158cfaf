/* Runs that wait: streams, and those on the real clock. Each gets a worker of its own, which ends with it. */
#pragma once

#include "server/job.h"

#include <event2/event.h>

typedef struct Live Live;

/* Zeroed but for the first three. */
typedef struct {
    struct event_base *base;
    Limits ceilings;
    uint32_t most;
    uint32_t count;
    bool has_stopped;
    LIST_HEAD(, Live) running;
} Lives;

/* Starts a job that the pool has handed back, and ends it early if the peer of `client` hangs up. The result
 * is valid until the job has its last answer. If there is no room, puts a 503 problem in the job's answer
 * instead and returns NULL. */
Live *live_start(Lives *lives, Job *job, int client);

/* Goes on reading a stream whose job is no longer full. */
void live_continue(Live *live);

/* Ends the run without finishing its job. */
void live_cancel(Live *live);

/* Finishes every job with a 503 problem, and refuses later ones. */
void lives_stop(Lives *lives);
