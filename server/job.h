/* A request on its way through the worker pool. */
#pragma once

#include "api/api.h"

#include <sys/queue.h>

typedef struct Job Job;

/* From pool_submit until `finished` is called, the job belongs to the pool and must stay alive. */
struct Job {
    uint32_t id; /* the one in `frame` */
    Buffer frame;
    ApiAnswer answer;
    void (*finished)(Job *job); /* called once, when `answer` holds the worker's answer or a problem */
    TAILQ_ENTRY(Job) link;
};

typedef TAILQ_HEAD(JobQueue, Job) JobQueue;
