/* The input is a script for a seat and for a worker that writes whatever it likes. Each job must get one
 * well-formed last answer, or be back in the queue. This file stands in for server/process.c. */
#include "server/process.h"
#include "server/seat.h"
#include "tests/fuzz/target.h"

#include <assert.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { JOB_COUNT = CHANNEL_SLOTS + 4, COUNTER_COUNT = 4, MOST_WORKERS = 3 };

static Channel worker;
static int memory;
static int worker_count;
static Job jobs[JOB_COUNT];
static bool is_answered[JOB_COUNT];

pid_t process_start(Channel *channel, const Limits *ceilings)
{
    ChannelEnds ends = {0};
    bool is_linked = channel_create(channel, ceilings, &ends) &&
                     channel_attach(&worker, (ChannelEnds){ends.socket, dup(ends.memory)}, &(Limits){0});
    assert(is_linked);
    /* A write to a full ring then fails instead of waiting. */
    shutdown(worker.socket, SHUT_RD);
    memory = ends.memory;
    return ++worker_count;
}

const char *process_kill(pid_t pid)
{
    close(memory);
    channel_close(&worker);
    return "it was killed";
}

void process_dismiss(const Channel *channel)
{
}

int64_t process_cpu_ms(pid_t pid)
{
    return 0;
}

long process_peak_mb(pid_t pid)
{
    return 0;
}

static void on_answer(Job *job)
{
    const ApiAnswer *answer = &job->answer;
    assert(!is_answered[job - jobs]);
    assert(answer->status >= 200 && answer->status <= 599 && api_media_type(answer->media));
    assert(answer->status != FRAME_PART || (answer->media == MEDIA_EVENTS && answer->body.size));
    job->is_full = answer->status == FRAME_PART;
    is_answered[job - jobs] = !job->is_full;
}

static Text take(Text *script, size_t size)
{
    Text part = {script->data, MIN(size, script->size)};
    *script = (Text){part.data + part.size, script->size - part.size};
    return part;
}

static uint8_t take_byte(Text *script)
{
    return script->size ? (uint8_t)*take(script, 1).data : 0;
}

/* The counters end the shared memory. */
static void overwrite_counter(Text *script)
{
    struct stat status = {0};
    fstat(memory, &status);
    off_t from_end = (off_t)sizeof(uint32_t) * (COUNTER_COUNT - take_byte(script) % COUNTER_COUNT);
    Text bytes = take(script, sizeof(uint32_t));
    ssize_t written = pwrite(memory, bytes.data, bytes.size, status.st_size - from_end);
    assert(written == (ssize_t)bytes.size);
}

static void write_to_ring(Text *script)
{
    Text bytes = take(script, take_byte(script));
    channel_write(&worker, bytes.data, bytes.size);
}

static void perform(Seat *seat, Text *script)
{
    char command = (char)take_byte(script);
    if (seat->state == SEAT_BOOTING)
        seat->state = SEAT_READY;
    bool has_room = seat->state == SEAT_READY && seat->channel.count < CHANNEL_SLOTS;
    if (command == 'j' && has_room && seat->commons->queued)
        seat_take_job(seat);
    else if (command == 'w')
        write_to_ring(script);
    else if (command == 'c')
        overwrite_counter(script);
    else if (command == 'r')
        seat_return_waiting(seat);
    else if (command == 'd' && seat->channel.count)
        seat->jobs[seat->channel.first]->is_full = false;
    channel_wake(&seat->channel);
    seat_collect(seat);
}

static void queue_jobs(SeatCommons *commons)
{
    TAILQ_INIT(&commons->queue);
    for (uint32_t i = 0; i < JOB_COUNT; i++, commons->queued++) {
        jobs[i] = (Job){.id = i + 1, .answered = on_answer};
        is_answered[i] = false;
        frame_begin(&jobs[i].frame, jobs[i].id, API_RUN, text_of(""), text_of(""));
        TAILQ_INSERT_TAIL(&commons->queue, &jobs[i], link);
    }
}

static void check_and_free_jobs(SeatCommons *commons)
{
    Job *waiting = TAILQ_FIRST(&commons->queue);
    for (size_t i = 0; i < JOB_COUNT; i++) {
        assert(is_answered[i] == (waiting != &jobs[i]));
        if (waiting == &jobs[i])
            waiting = TAILQ_NEXT(waiting, link);
        buffer_free(&jobs[i].frame);
        buffer_free(&jobs[i].answer.body);
    }
    assert(!waiting);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct event_base *base;
    base = base ? base : event_base_new();
    Text script = {(const char *)data, size};
    SeatCommons commons = {.base = base, .changed = event_new(base, -1, 0, NULL, NULL)};
    commons.is_live = take_byte(&script) == 'L';
    commons.worker_requests = commons.is_live ? 0 : JOB_COUNT - 2;
    queue_jobs(&commons);
    worker_count = 0;

    Seat seat;
    seat_open(&seat, &commons);
    while (script.size && seat.state != SEAT_EMPTY && worker_count <= MOST_WORKERS)
        perform(&seat, &script);
    seat_close(&seat);
    check_and_free_jobs(&commons);
    event_free(commons.changed);
    return 0;
}
