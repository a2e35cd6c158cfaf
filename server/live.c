#include "server/live.h"

#include "server/metrics.h"
#include "server/seat.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

struct Live {
    Lives *lives;
    SeatCommons commons;
    Seat seat;
    struct event *hangup; /* on a duplicate of the client's socket, which libmicrohttpd may close first */
    LIST_ENTRY(Live) link;
};

static const char STOPPING[] = "The daemon is stopping. Try again shortly.";
static const char NO_PROCESS[] = "No process could be started for this run. Try again shortly.";

/* Returns the job if it is unfinished. */
static Job *release(Live *live)
{
    seat_close(&live->seat);
    Job *job = TAILQ_FIRST(&live->commons.queue);
    int client = event_get_fd(live->hangup);
    event_free(live->hangup);
    close(client);
    event_free(live->commons.changed);
    LIST_REMOVE(live, link);
    live->lives->count--;
    free(live);
    return job;
}

/* The problem is for a job that has no last answer yet. */
static void end(Live *live, int status, const char *detail)
{
    Job *job = release(live);
    if (!job)
        return;
    api_problem(&job->answer, status, "%s", detail);
    job->answered(job);
}

static void on_changed(evutil_socket_t socket, short what, void *opaque)
{
    Live *live = opaque;
    seat_collect(&live->seat);
    if (live->seat.channel.count)
        channel_wake(&live->seat.channel);
    else
        end(live, 503, NO_PROCESS);
}

/* Input is no hang-up: it is the client's next request, and stays for libmicrohttpd to read. */
static void on_client(evutil_socket_t client, short what, void *live)
{
    if (poll(&(struct pollfd){.fd = client, .events = POLLRDHUP}, 1, 0) > 0)
        end(live, 400, "The client closed its side of the connection, which ends a run that waits.");
}

static Live *create(Lives *lives, int client)
{
    Live *live = calloc(1, sizeof *live);
    if (!live)
        abort();
    live->lives = lives;
    live->commons = (SeatCommons){.base = lives->base,
                                  .ceilings = lives->ceilings,
                                  .is_live = true,
                                  .changed = evtimer_new(lives->base, on_changed, live)};
    TAILQ_INIT(&live->commons.queue);
    live->hangup = event_new(lives->base, client, EV_READ | EV_ET | EV_PERSIST, on_client, live);
    event_add(live->hangup, NULL);
    LIST_INSERT_HEAD(&lives->running, live, link);
    lives->count++;
    seat_open(&live->seat, &live->commons);
    return live;
}

static Live *start(Lives *lives, Job *job, int client)
{
    int copy = fcntl(client, F_DUPFD_CLOEXEC, 0);
    if (copy < 0)
        return NULL;
    Live *live = create(lives, copy);
    if (live->seat.state == SEAT_EMPTY) {
        release(live);
        return NULL;
    }
    frame_make_live(&job->frame);
    TAILQ_INSERT_TAIL(&live->commons.queue, job, link);
    live->commons.queued++;
    seat_take_job(&live->seat);
    channel_wake(&live->seat.channel);
    return live;
}

Live *live_start(Lives *lives, Job *job, int client)
{
    Live *live = NULL;
    metrics.hits[HIT_LIVE_RUNS] += lives->count >= lives->most;
    if (lives->has_stopped)
        api_problem(&job->answer, 503, STOPPING);
    else if (lives->count >= lives->most)
        api_problem(&job->answer, 503,
                    "Streams and runs on the real clock are limited to %u at once. Try again shortly.",
                    lives->most);
    else if (!(live = start(lives, job, client)))
        api_problem(&job->answer, 503, NO_PROCESS);
    return live;
}

/* A timer lets the loop poll first, so that a fast stream cannot keep it to itself. */
void live_continue(Live *live)
{
    evtimer_add(live->commons.changed, &(struct timeval){0});
}

void live_cancel(Live *live)
{
    release(live);
}

void lives_stop(Lives *lives)
{
    lives->has_stopped = true;
    for (Live *live = LIST_FIRST(&lives->running), *next; live; live = next) {
        next = LIST_NEXT(live, link);
        end(live, 503, STOPPING);
    }
}
