/* A request on its way through the worker pool. */
#pragma once

#include "api/api.h"

#include <sys/queue.h>

typedef struct Job Job;

/* From pool_submit or live_start until its last answer, the job must stay alive. */
struct Job {
    uint32_t id; /* the one in `frame` */
    Buffer frame;
    ApiAnswer answer;
    void (*answered)(Job *job); /* `answer` holds a FRAME_PART, or else the last answer or a problem */
    bool is_full;               /* set by its owner, who then gets no more parts */
    TAILQ_ENTRY(Job) link;
};

typedef TAILQ_HEAD(JobQueue, Job) JobQueue;
