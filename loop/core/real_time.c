#include "loop/core/real_time.h"

#include "loop/core/run.h"

#include <event2/event.h>
#include <stdlib.h>
#include <time.h>

#define SECOND (1000 * MILLISECOND)

static struct event_base *base;
static Nanos start;
static int64_t epoch_ms;

static Nanos read_system_clock(clockid_t id)
{
    struct timespec now;
    clock_gettime(id, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

static struct event_base *new_base(void)
{
    struct event_config *config = event_config_new();
    if (!config)
        abort();
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_IGNORE_ENV);
    struct event_base *created = event_base_new_with_config(config);
    event_config_free(config);
    if (!created)
        abort();
    return created;
}

void real_time_start(void)
{
    if (!base)
        base = new_base();
    start = read_system_clock(CLOCK_MONOTONIC);
    epoch_ms = read_system_clock(CLOCK_REALTIME) / MILLISECOND;
}

Nanos real_time_now(void)
{
    return read_system_clock(CLOCK_MONOTONIC) - start;
}

Nanos real_time_of_processor(void)
{
    return read_system_clock(CLOCK_THREAD_CPUTIME_ID);
}

int64_t real_time_epoch_ms(void)
{
    return epoch_ms;
}

void real_time_wait_until(Run *run, Nanos moment)
{
    uint32_t wall_ms = run->options->limits.wall_ms;
    if (moment > wall_ms * MILLISECOND)
        run_stop_at_limit(run, "wallMs", wall_ms,
                          "The next callback is due after the real time that a run may take.");
    for (Nanos left = moment - real_time_now(); left > 0; left = moment - real_time_now()) {
        struct timeval timeout = {left / SECOND, left % SECOND / MICROSECOND};
        event_base_loopexit(base, &timeout);
        event_base_dispatch(base);
    }
}
