#include "server/pool.h"

#include "server/metrics.h"
#include "server/seat.h"

#include <stdlib.h>

/* A worker holds several jobs and reports only when it has run out, which saves two context switches a
 * request. This bounds the price: how long a job or an answer can sit behind a slow run, twice over. */
enum { PATIENCE_US = 2000 };

/* A spare worker starts when jobs wait and every worker has spent STUCK_US on one run. That is longer than a
 * busy machine keeps a worker from its core, so mere load starts none. */
enum { STUCK_US = 10000, SPARE_IDLE_SECONDS = 10 };

struct Pool {
    SeatCommons commons;
    struct event *patience;
    struct event *retirement;
    bool spare_was_used;    /* since the last look at retiring them */
    uint32_t regular_count; /* the seats after these are spares */
    uint32_t most_seats;
    uint32_t queue_size;
    uint32_t seat_count; /* 0 once stopped */
    Seat seats[];
};

static bool is_slow(const Seat *seat)
{
    return seat_busy_us(seat) > PATIENCE_US;
}

/* Spares get work only while every regular worker is slow, so that they fall idle afterwards. */
static Seat *least_busy(Pool *pool)
{
    Seat *best = NULL;
    for (Seat *seat = pool->seats; seat < pool->seats + pool->seat_count; seat++) {
        if (best && seat == pool->seats + pool->regular_count)
            break;
        if (seat->state == SEAT_READY && (!best || seat->channel.count < best->channel.count) &&
            !is_slow(seat))
            best = seat;
    }
    return best && best->channel.count < CHANNEL_SLOTS ? best : NULL;
}

static bool wants_spare(const Pool *pool)
{
    return pool->commons.queued && pool->seat_count && pool->seat_count < pool->most_seats;
}

static void add_spare_if_stuck(Pool *pool)
{
    for (const Seat *seat = pool->seats; seat < pool->seats + pool->seat_count; seat++)
        if (seat_busy_us(seat) < STUCK_US)
            return;
    seat_open(&pool->seats[pool->seat_count++], &pool->commons);
    metrics.spare_workers++;
    evtimer_add(pool->retirement, &(struct timeval){.tv_sec = SPARE_IDLE_SECONDS});
}

static void retire_spares(evutil_socket_t socket, short what, void *opaque)
{
    Pool *pool = opaque;
    while (!pool->spare_was_used && pool->seat_count > pool->regular_count &&
           !pool->seats[pool->seat_count - 1].channel.count) {
        seat_close(&pool->seats[--pool->seat_count]);
        metrics.spare_workers--;
    }
    pool->spare_was_used = false;
    if (pool->seat_count > pool->regular_count)
        evtimer_add(pool->retirement, &(struct timeval){.tv_sec = SPARE_IDLE_SECONDS});
    event_active(pool->commons.changed, 0, 0);
}

static void collect_answers(Pool *pool)
{
    for (Seat *seat = pool->seats; seat < pool->seats + pool->seat_count; seat++)
        seat_collect(seat);
}

static void hand_out_jobs(Pool *pool)
{
    for (Seat *seat; pool->commons.queued && (seat = least_busy(pool));) {
        seat_take_job(seat);
        pool->spare_was_used |= seat >= pool->seats + pool->regular_count;
    }
    metrics.queued = pool->commons.queued;
    for (Seat *seat = pool->seats; seat < pool->seats + pool->seat_count; seat++) {
        if (seat->state >= SEAT_READY)
            channel_wake(&seat->channel);
        if ((seat->channel.count > 1 || wants_spare(pool)) && !evtimer_pending(pool->patience, NULL))
            evtimer_add(pool->patience, &(struct timeval){.tv_usec = PATIENCE_US});
    }
}

static void take_back_jobs(Pool *pool)
{
    const Seat *best = least_busy(pool);
    bool one_is_idle = best && !best->channel.count;
    for (Seat *seat = pool->seats; seat < pool->seats + pool->seat_count; seat++)
        if (one_is_idle || is_slow(seat))
            seat_return_waiting(seat);
}

/* Serves both events: `changed` comes without flags, `patience` as a timeout. */
static void on_turn(evutil_socket_t socket, short what, void *opaque)
{
    collect_answers(opaque);
    if (what & EV_TIMEOUT)
        take_back_jobs(opaque);
    if (what & EV_TIMEOUT && wants_spare(opaque))
        add_spare_if_stuck(opaque);
    hand_out_jobs(opaque);
}

static bool any_seat_is(const Pool *pool, SeatState state)
{
    for (uint32_t i = 0; i < pool->seat_count; i++)
        if (pool->seats[i].state == state)
            return true;
    return false;
}

static bool await_boot(Pool *pool)
{
    while (any_seat_is(pool, SEAT_BOOTING) && !any_seat_is(pool, SEAT_EMPTY))
        event_base_loop(pool->commons.base, EVLOOP_ONCE);
    return !any_seat_is(pool, SEAT_EMPTY);
}

Pool *pool_start(struct event_base *base, const ServeOptions *options)
{
    uint32_t most_seats = options->workers + options->spare_workers;
    Pool *pool = calloc(1, sizeof *pool + most_seats * sizeof(Seat));
    if (!pool)
        abort();
    pool->commons = (SeatCommons){
        .base = base, .ceilings = options->ceilings, .worker_requests = options->worker_requests};
    TAILQ_INIT(&pool->commons.queue);
    pool->commons.changed = event_new(base, -1, 0, on_turn, pool);
    pool->patience = evtimer_new(base, on_turn, pool);
    pool->retirement = evtimer_new(base, retire_spares, pool);
    pool->regular_count = options->workers;
    pool->most_seats = most_seats;
    pool->queue_size = options->queue;
    while (pool->seat_count < options->workers)
        seat_open(&pool->seats[pool->seat_count++], &pool->commons);
    if (await_boot(pool))
        return pool;
    pool_stop(pool);
    pool_free(pool);
    return NULL;
}

static void refuse(const Pool *pool, Job *job)
{
    if (pool->seat_count)
        api_problem(&job->answer, 503, "The queue is full: %u requests are waiting. Try again shortly.",
                    pool->commons.queued);
    else
        api_problem(&job->answer, 503, "The daemon is stopping. Try again shortly.");
}

bool pool_submit(Pool *pool, Job *job)
{
    /* Jobs that arrived in this turn of the loop do not count as waiting if a worker has room for them. */
    if (pool->commons.queued >= pool->queue_size)
        hand_out_jobs(pool);
    if (!pool->seat_count || pool->commons.queued >= pool->queue_size) {
        metrics.hits[HIT_QUEUE]++;
        refuse(pool, job);
        return false;
    }
    TAILQ_INSERT_TAIL(&pool->commons.queue, job, link);
    pool->commons.queued++;
    event_active(pool->commons.changed, 0, 0);
    return true;
}

void pool_stop(Pool *pool)
{
    collect_answers(pool);
    while (pool->seat_count)
        seat_close(&pool->seats[--pool->seat_count]);
    for (Job *job; (job = TAILQ_FIRST(&pool->commons.queue)); pool->commons.queued--) {
        TAILQ_REMOVE(&pool->commons.queue, job, link);
        refuse(pool, job);
        job->answered(job);
    }
}

void pool_free(Pool *pool)
{
    event_free(pool->commons.changed);
    event_free(pool->patience);
    event_free(pool->retirement);
    free(pool);
}
