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
    uint32_t lost_workers;      /* how many have ended with this as their oldest job */
    size_t counted;             /* towards the allowance */
    TAILQ_ENTRY(Job) link;
};

typedef TAILQ_HEAD(JobQueue, Job) JobQueue;

/* Sets the memory that the large frames and answers of all jobs may take together. */
void job_allow(uint32_t megabytes);

/* Call before the job's buffers grow to these sizes. If there is no room, `answer` becomes the problem. */
bool job_make_room(Job *job, size_t frame_size, size_t answer_size);

/* Gives the room back, and frees each buffer that has more than `capacity`. */
void job_free_over(Job *job, size_t capacity);
