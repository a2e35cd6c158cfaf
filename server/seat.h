/* A place in the pool: the worker that fills it now and the jobs that this worker holds. When the worker
 * dies, hangs or breaks the protocol, the seat fails the job that it was running and starts another. */
#pragma once

#include "server/channel.h"
#include "server/job.h"

#include <event2/event.h>
#include <sys/types.h>

/* What all seats of a pool share. */
typedef struct {
    struct event_base *base;
    Limits ceilings;
    uint32_t worker_requests; /* how many a worker is given before it is replaced; 0 if live */
    bool is_live;   /* the worker serves one request, which may wait and stream, and is not replaced */
    JobQueue queue; /* jobs that no worker holds; a seat returns jobs to its front */
    uint32_t queued;
    struct event *changed; /* activated when a seat has room again or has returned jobs */
} SeatCommons;

/* A retiring worker finishes the jobs that it holds, and is then replaced. */
typedef enum { SEAT_EMPTY, SEAT_BOOTING, SEAT_READY, SEAT_RETIRING } SeatState;

typedef struct {
    SeatCommons *commons;
    SeatState state;
    pid_t pid;
    uint32_t given; /* requests that this worker has been offered */
    Channel channel;
    Job *jobs[CHANNEL_SLOTS]; /* by slot */
    Buffer head;              /* what has arrived of the next AnswerHead */
    int64_t since_us;         /* when the oldest job became the oldest */
    int64_t cpu_before_ms;    /* the worker's time when the watchdog first saw that job, or -1 */
    struct event *bell;
    struct event *watchdog; /* also restarts an empty seat */
} Seat;

/* Starts the first worker, which boots in the background. */
void seat_open(Seat *seat, SeatCommons *commons);

/* Ends the worker. Its jobs go back to the queue, whether it had started them or not. */
void seat_close(Seat *seat);

/* Hands the front of the queue to a ready worker with a free slot. channel_wake must follow. */
void seat_take_job(Seat *seat);

/* Finishes the jobs whose answers have arrived. channel_wake must follow. */
void seat_collect(Seat *seat);

/* Returns to the queue the jobs that wait behind the oldest. channel_wake must follow. */
void seat_return_waiting(Seat *seat);

/* For how long the oldest job has been the oldest, or 0 without jobs. */
int64_t seat_busy_us(const Seat *seat);
