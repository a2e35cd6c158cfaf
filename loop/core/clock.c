/* Keeping time: looks, waits, work and readings, on either clock. */
#include "loop/core/choice.h"
#include "loop/core/clock_state.h"
#include "loop/core/real_time.h"
#include "loop/core/run.h"
#include "loop/trace/trace.h"

/* A typical run needs unknowns only to count its choices. */
enum { TYPICAL_CAPACITY = 256, FULL_CAPACITY = 1 << 16 };

#define EPOCH_MS 1767225600000 /* 2026-01-01T00:00:00Z */
#define HORIZON (INT64_MAX / 2)

/* How much of its lateness a run may keep for good at each waking. */
#define DRIFT MILLISECOND

/* A reading costs what it really does at first, and then more and more, so that a long busy-wait is cheap. */
#define READ_COST ((Nanos)50)
#define READ_COST_GROWTH 4096
#define READ_COST_MOST (250 * MICROSECOND)

static Nanos smaller(Nanos a, Nanos b)
{
    return a < b ? a : b;
}

static Nanos larger(Nanos a, Nanos b)
{
    return a > b ? a : b;
}

static Nanos value_of(const Clock *clock, Moment moment)
{
    return bounds_value(&clock->bounds, moment);
}

/* Takes the whole grains out of `*time`. */
static Nanos take_grains(const Clock *clock, Nanos *time)
{
    Nanos whole = *time < clock->grain ? 0 : *time - *time % clock->grain;
    *time -= whole;
    return whole;
}

static Moment add_unknown(Clock *clock, Nanos value, const Moment *on_time)
{
    if (clock->bounds.unknown_count >= clock->capacity)
        return (Moment){0, value};
    Moment moment = bounds_add_unknown(&clock->bounds, value);
    clock->on_time = arena_grow(clock->on_time, moment.unknown, sizeof(Moment));
    clock->on_time[moment.unknown] = on_time ? *on_time : moment;
    return moment;
}

void clock_start(Run *run)
{
    Clock *clock = run->clock = arena_new(sizeof(Clock));
    bounds_init(&clock->bounds);
    clock->grain = run->host->clock_grain;
    clock->is_real = run->options->real_clock;
    if (clock->is_real) {
        real_time_start();
        return;
    }
    clock->jitter = run->options->jitter_ms * MILLISECOND;
    clock->capacity = choice_is_typical(run) ? TYPICAL_CAPACITY : FULL_CAPACITY;
    clock->last = clock->earliest = clock->anchor = clock->ideal = add_unknown(clock, 0, NULL);
}

static Moment sample_virtual(Clock *clock)
{
    Nanos work = take_grains(clock, &clock->work);
    clock->earliest.offset += work;
    clock->anchor.offset += work;
    clock->ideal.offset += work;
    Moment latest = moment_after(clock->anchor, clock->jitter);
    Moment latest_overall = moment_after(clock->ideal, clock->jitter);

    Moment after_last = moment_after(clock->last, take_grains(clock, &clock->work_since_last));
    clock->work_since_last = 0;

    Nanos value = value_of(clock, clock->last) + take_grains(clock, &clock->expected);
    value = smaller(value, smaller(value_of(clock, latest), value_of(clock, latest_overall)));
    value = larger(value, larger(value_of(clock, after_last), value_of(clock, clock->earliest)));
    Moment now = add_unknown(clock, value, &clock->ideal);
    bounds_require(&clock->bounds, after_last, now);
    bounds_require(&clock->bounds, clock->earliest, now);
    bounds_require(&clock->bounds, now, latest);
    bounds_require(&clock->bounds, now, latest_overall);
    if (work)
        clock->earliest = now;
    return now;
}

Moment clock_sample(Run *run)
{
    Clock *clock = run->clock;
    if (!clock->is_real)
        return clock->last = sample_virtual(clock);
    Nanos now = real_time_now();
    return clock->last = (Moment){0, take_grains(clock, &now)};
}

Moment clock_origin(const Run *run)
{
    return (Moment){run->clock->is_real ? 0 : 1, 0};
}

Moment clock_last(const Run *run)
{
    return run->clock->last;
}

Moment clock_arrival(Run *run, Nanos least, Nanos typical, Nanos most)
{
    Clock *clock = run->clock;
    Moment now = clock_sample(run);
    least = take_grains(clock, &least);
    most = larger(least, take_grains(clock, &most));
    typical = larger(least, smaller(most, take_grains(clock, &typical)));
    Moment arrival = add_unknown(clock, value_of(clock, now) + typical, NULL);
    bounds_require(&clock->bounds, moment_after(now, least), arrival);
    bounds_require(&clock->bounds, arrival, moment_after(now, most));
    return arrival;
}

static void wake_at(Clock *clock, Moment moment)
{
    Moment on_time = moment.unknown ? clock->on_time[moment.unknown] : (Moment){0};
    bool drifts = on_time.unknown != moment.unknown || moment.offset;
    clock->ideal = moment_after(on_time, moment.offset + (drifts ? smaller(DRIFT, clock->jitter) : 0));
    clock->earliest = clock->anchor = moment;
    clock->work = clock->work_since_last = clock->spun = 0;
}

Moment clock_wait_until(Run *run, Moment moment)
{
    Clock *clock = run->clock;
    Nanos value = value_of(clock, moment);
    if (value > HORIZON)
        run_stop_at_limit(run, "virtualYears", 146,
                          "The program's timers ran past the end of the virtual clock.");
    if (run->tracer && value > clock_peek(run))
        trace_wait(run, value);
    if (clock->is_real) {
        TRACE(run, trace_lull(run));
        real_time_wait_until(run, value);
        return clock_sample(run);
    }
    if (clock->work >= clock->grain || clock->expected >= clock->grain)
        clock_sample(run);
    if (value >= value_of(clock, clock->last))
        wake_at(clock, moment);
    Moment now = clock_sample(run);
    bounds_require(&clock->bounds, moment, now);
    return now;
}

void clock_work(Run *run, Nanos time)
{
    run->clock->work += time;
    run->clock->work_since_last += time;
    run->clock->expected += time;
}

void clock_expect(Run *run, Nanos time)
{
    run->clock->expected += time;
}

Nanos clock_peek(const Run *run)
{
    const Clock *clock = run->clock;
    if (clock->is_real)
        return real_time_now();
    return larger(clock->shown, value_of(clock, clock->last) + clock->expected);
}

Nanos clock_read(Run *run)
{
    Clock *clock = run->clock;
    Nanos cost = larger(READ_COST, smaller(clock->spun / READ_COST_GROWTH, READ_COST_MOST));
    clock->spun += cost;
    clock_work(run, cost);
    return clock->shown = clock_peek(run);
}

Nanos clock_estimate(const Run *run, Moment moment)
{
    return value_of(run->clock, moment);
}

int64_t clock_epoch_ms(const Run *run)
{
    return run->clock->is_real ? real_time_epoch_ms() : EPOCH_MS;
}

Nanos clock_jitter(const Run *run)
{
    return run->options->jitter_ms * MILLISECOND;
}
