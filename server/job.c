#include "server/job.h"

#include "server/channel.h"
#include "server/metrics.h"

static size_t allowance;

void job_allow(uint32_t megabytes)
{
    allowance = (size_t)megabytes << 20;
}

static void count(Job *job, size_t size)
{
    metrics.buffered_bytes += size - job->counted;
    job->counted = size;
}

bool job_make_room(Job *job, size_t frame_size, size_t answer_size)
{
    size_t size = frame_size + answer_size;
    if (size <= KEPT_BUFFER_SIZE || size <= job->counted)
        return true;
    if (metrics.buffered_bytes - job->counted + size <= allowance) {
        count(job, size);
        return true;
    }
    metrics.hits[HIT_BUFFER]++;
    if (size > allowance)
        api_problem(&job->answer, 422, "The request and its answer are larger than %zu MiB. Print less.",
                    allowance >> 20);
    else
        api_problem(&job->answer, 503,
                    "Other large requests and answers fill the memory. Try again shortly.");
    return false;
}

void job_free_over(Job *job, size_t capacity)
{
    if (job->frame.capacity > capacity)
        buffer_free(&job->frame);
    if (job->answer.body.capacity > capacity)
        buffer_free(&job->answer.body);
    count(job, 0);
}
