#include "server/channel.h"
#include "server/metrics.h"
#include "server/pool.h"
#include "server/worker.h"

#include <criterion/criterion.h>
#include <string.h>
#include <unistd.h>

/* A pool starts this executable as its worker, which says that it is ready and ends without a request. */
__attribute__((constructor)) static void act_as_worker(int argc, char **argv)
{
    if (argc != 2 || strcmp(argv[1], WORKER_COMMAND) != 0)
        return;
    Channel channel;
    if (channel_attach(&channel, (ChannelEnds){WORKER_SOCKET_FD, WORKER_MEMORY_FD}, &(Limits){0}))
        channel_flush(&channel);
    _exit(0);
}

static void keep_answer(Job *job)
{
}

Test(pool, gives_up_a_job_that_each_worker_claims_not_to_have_started, .timeout = 60)
{
    struct event_base *base = event_base_new();
    Pool *pool = pool_start(
        base, &(ServeOptions){.workers = 1, .worker_requests = 100, .queue = 1, .ceilings = DEFAULT_LIMITS});
    cr_assert(pool);
    Job job = {.answered = keep_answer};
    frame_begin(&job.frame, job.id, API_RUN, text_of(""), text_of(""));
    cr_assert(pool_submit(pool, &job));
    while (!job.answer.status && metrics.restarts < 10)
        event_base_loop(base, EVLOOP_ONCE);
    cr_assert_eq(job.answer.status, 500);
    cr_assert_gt(metrics.restarts, 1, "an idle worker's death must not fail the job");
    pool_stop(pool);
    pool_free(pool);
    job_free_over(&job, 0);
    event_base_free(base);
}
