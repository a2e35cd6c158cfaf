#include "server/seat.h"

#include "server/clock.h"
#include "server/metrics.h"
#include "server/process.h"
#include "server/sandbox.h"

#include <err.h>

enum {
    WATCHDOG_US = 200000,
    MOST_LOST_WORKERS = 3,
    LARGE_MB = IS_SANITIZED ? 2048 : 64,
    MARGIN_MS = 1000, /* for what the run's own limit does not count: parsing, booting, rendering */
};

static void start_worker(Seat *seat);

static void arm_watchdog(Seat *seat)
{
    if (!evtimer_pending(seat->watchdog, NULL))
        evtimer_add(seat->watchdog, &(struct timeval){.tv_usec = WATCHDOG_US});
}

static void restart_clocks(Seat *seat)
{
    seat->since_us = now_us();
    seat->cpu_before_ms = -1;
}

int64_t seat_busy_us(const Seat *seat)
{
    return seat->channel.count ? now_us() - seat->since_us : 0;
}

/* Index 0 is the oldest job. */
static Job **job_at(Seat *seat, uint32_t index)
{
    return &seat->jobs[(seat->channel.first + index) % CHANNEL_SLOTS];
}

void seat_take_job(Seat *seat)
{
    Job *job = TAILQ_FIRST(&seat->commons->queue);
    TAILQ_REMOVE(&seat->commons->queue, job, link);
    seat->commons->queued--;
    if (!seat->channel.count) {
        restart_clocks(seat);
        arm_watchdog(seat);
    }
    job->answer.body.size = 0;
    *job_at(seat, seat->channel.count) = job;
    channel_offer(&seat->channel, (Text){job->frame.data, job->frame.size});
    if (++seat->given == seat->commons->worker_requests)
        seat->state = SEAT_RETIRING;
}

static void requeue(Seat *seat, uint32_t from, uint32_t to)
{
    while (to > from) {
        Job *job = *job_at(seat, --to);
        TAILQ_INSERT_HEAD(&seat->commons->queue, job, link);
        seat->commons->queued++;
    }
}

static void return_unstarted(Seat *seat, uint32_t keep)
{
    uint32_t held = seat->channel.count;
    channel_recall(&seat->channel, keep);
    requeue(seat, seat->channel.count, held);
}

void seat_return_waiting(Seat *seat)
{
    if (seat->channel.count > 1)
        return_unstarted(seat, 1);
}

static void finish_oldest(Seat *seat)
{
    Job *job = *job_at(seat, 0);
    channel_retire(&seat->channel);
    seat->head.size = 0;
    restart_clocks(seat);
    job->answered(job);
}

static void pass_part(Seat *seat, Job *job)
{
    seat->head.size = 0;
    job->answered(job);
    job->answer.body.size = 0;
}

typedef enum { READ_ALL, READ_MALFORMED, READ_TOO_LARGE } ReadResult;

/* After anything but READ_ALL, the channel cannot be read further. */
static ReadResult read_answers(Seat *seat)
{
    while (seat->channel.count && channel_read(&seat->channel, &seat->head, sizeof(AnswerHead))) {
        const AnswerHead *head = (const AnswerHead *)seat->head.data;
        Job *job = *job_at(seat, 0);
        if (!frame_answers(head, job->id, seat->commons->is_live))
            return READ_MALFORMED;
        if (!job_make_room(job, job->frame.size, head->size)) {
            finish_oldest(seat);
            return READ_TOO_LARGE;
        }
        if (job->is_full || !channel_read(&seat->channel, &job->answer.body, head->size))
            break;
        job->answer.status = (int)head->status;
        job->answer.media = (ApiMedia)head->media;
        metrics.hits[HIT_RUN] += head->hit_limit != 0;
        if (head->status == FRAME_PART)
            pass_part(seat, job);
        else
            finish_oldest(seat);
    }
    return READ_ALL;
}

/* For a seat whose worker has ended. */
static void vacate(Seat *seat)
{
    requeue(seat, 0, seat->channel.count);
    event_free(seat->bell);
    channel_close(&seat->channel);
    seat->head.size = 0;
    seat->state = SEAT_EMPTY;
}

/* Only the oldest job can have ended the worker. The worker's word that it had not started that job is taken
 * a few times and no more, or a program that takes workers over could have itself run for ever. */
static void fail_oldest(Seat *seat, const char *cause)
{
    Job *job = *job_at(seat, 0);
    return_unstarted(seat, ++job->lost_workers == MOST_LOST_WORKERS);
    if (!seat->channel.count)
        return;
    api_problem(&job->answer, 500, "The worker that ran this request ended: %s.", cause);
    finish_oldest(seat);
}

static void refill(Seat *seat)
{
    bool had_booted = seat->state >= SEAT_READY;
    vacate(seat);
    /* A worker that cannot boot would otherwise be restarted without a pause. */
    if (had_booted && !seat->commons->is_live)
        start_worker(seat);
    else
        arm_watchdog(seat);
    event_active(seat->commons->changed, 0, 0);
}

/* Without a `fault` of its own to report, the worker has died. */
static void replace_worker(Seat *seat, const char *fault)
{
    const char *ending = process_kill(seat->pid);
    const char *cause = fault ? fault : ending;
    metrics.restarts++;
    warnx("worker %d ended: %s", seat->pid, cause);
    if (read_answers(seat) != READ_TOO_LARGE && seat->channel.count)
        fail_oldest(seat, cause);
    refill(seat);
}

static void recycle(Seat *seat)
{
    process_kill(seat->pid);
    refill(seat);
}

static bool has_retired(const Seat *seat)
{
    return seat->state == SEAT_RETIRING && !seat->channel.count;
}

void seat_collect(Seat *seat)
{
    ReadResult result = read_answers(seat);
    if (result == READ_MALFORMED)
        replace_worker(seat, "it sent a malformed answer");
    else if (result == READ_TOO_LARGE || has_retired(seat))
        recycle(seat);
}

static void on_bell(evutil_socket_t socket, short what, void *opaque)
{
    Seat *seat = opaque;
    if (!channel_hear(&seat->channel))
        replace_worker(seat, NULL);
    else if (seat->state == SEAT_BOOTING)
        seat->state = SEAT_READY;
    event_active(seat->commons->changed, 0, 0);
}

static void start_worker(Seat *seat)
{
    Channel channel;
    seat->pid = process_start(&channel, &seat->commons->ceilings);
    if (!seat->pid) {
        warn("cannot start a worker");
        arm_watchdog(seat);
        return;
    }
    seat->channel = channel;
    seat->given = 0;
    seat->state = SEAT_BOOTING;
    seat->bell = event_new(seat->commons->base, channel.socket, EV_READ | EV_PERSIST, on_bell, seat);
    event_add(seat->bell, NULL);
}

/* A run that does not wait gets as long as one that does, since a busy machine can stall it. Its processor
 * time counts twice on top of that, as the worker may have to share its core. */
static const char *overrun(Seat *seat)
{
    int64_t cpu_ms = process_cpu_ms(seat->pid);
    if (seat->cpu_before_ms < 0)
        seat->cpu_before_ms = cpu_ms;
    int64_t allowed_ms = (int64_t)seat->commons->ceilings.cpu_ms + MARGIN_MS;
    if (cpu_ms - seat->cpu_before_ms > allowed_ms)
        return "it kept running past the cpuMs limit";
    if (seat_busy_us(seat) / 1000 > seat->commons->ceilings.wall_ms + 2 * allowed_ms)
        return "it gave no answer within the wallMs limit";
    return NULL;
}

static void on_watchdog(evutil_socket_t socket, short what, void *opaque)
{
    Seat *seat = opaque;
    if (seat->state == SEAT_EMPTY)
        start_worker(seat);
    if (seat->state == SEAT_READY && !seat->commons->is_live && process_peak_mb(seat->pid) > LARGE_MB)
        seat->state = SEAT_RETIRING;
    if (has_retired(seat))
        recycle(seat);
    if (!seat->channel.count)
        return;
    const char *fault = overrun(seat);
    if (fault)
        replace_worker(seat, fault);
    arm_watchdog(seat);
}

void seat_open(Seat *seat, SeatCommons *commons)
{
    *seat = (Seat){.commons = commons, .watchdog = evtimer_new(commons->base, on_watchdog, seat)};
    start_worker(seat);
}

void seat_close(Seat *seat)
{
    if (seat->state != SEAT_EMPTY) {
        if (!seat->channel.count && !seat->commons->is_live)
            process_dismiss(&seat->channel);
        process_kill(seat->pid);
        vacate(seat);
    }
    event_free(seat->watchdog);
    buffer_free(&seat->head);
}
