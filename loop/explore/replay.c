#include "loop/explore/replay.h"

#include "loop/core/checkpoint.h"
#include "loop/core/choice.h"
#include "loop/core/real_time.h"
#include "loop/core/watchdog.h"

enum { MOST_CHECKPOINTS = 16, MOST_CHECKPOINT_BYTES = 64 << 20 };

/* One is taken when the work since the last would take this long to do again, for each byte to be copied.
 * That is about twice the time of the copy. The orders that are found do not depend on it. */
enum { BYTES_PER_NANOSECOND_SAVED = 16 };

/* They lie along the last run, the earliest first. */
static Checkpoint checkpoints[MOST_CHECKPOINTS];
static uint32_t positions[MOST_CHECKPOINTS];
static size_t checkpoint_count;

static Buffer option_counts;
static Buffer last_departures;
static Nanos started;

/* Schedules that follow one another differ in their last departure, so that is where a checkpoint pays, and
 * at the first choice. A choice that is made before anything has run may pick the heap image itself. */
static bool deserves_checkpoint(const Run *run)
{
    const Schedule *schedule = run->options->schedule;
    if (!ARENA_HAS_IMAGES || !schedule->count || checkpoint_count == MOST_CHECKPOINTS)
        return false;
    if (!run->callbacks && !run->turn)
        return false;
    if (checkpoint_count && run->choices_made != schedule->departures[schedule->count - 1].position)
        return false;
    size_t size = checkpoint_size();
    return size * (checkpoint_count + 1) <= MOST_CHECKPOINT_BYTES &&
           (real_time_now() - started) * BYTES_PER_NANOSECOND_SAVED > (Nanos)size;
}

static void observe(Run *run, uint32_t count)
{
    if (deserves_checkpoint(run)) {
        positions[checkpoint_count] = run->choices_made;
        if (!checkpoint_take(&checkpoints[checkpoint_count], run))
            checkpoint_count++;
        started = real_time_now();
    }
    option_counts.size = run->choices_made * sizeof count;
    watchdog_add(&option_counts, &count, sizeof count);
}

/* The first choice that the schedule does not make as the last one did. */
static uint32_t parting_position(const Schedule *schedule)
{
    const Departure *last = (const Departure *)last_departures.data;
    size_t last_count = last_departures.size / sizeof(Departure);
    for (size_t i = 0;; i++) {
        Departure old = i < last_count ? last[i] : (Departure){UINT32_MAX, 0};
        Departure new = i < schedule->count ? schedule->departures[i] : (Departure){UINT32_MAX, 1};
        if (old.position != new.position || old.option != new.option)
            return old.position < new.position ? old.position : new.position;
    }
}

const Outcome *replay_run(const Program *program, const RunOptions *options, const Buffer **counts)
{
    const Schedule *schedule = options->schedule;
    uint32_t parting = parting_position(schedule);
    while (checkpoint_count && positions[checkpoint_count - 1] > parting)
        checkpoint_count--;
    last_departures.size = option_counts.size = 0;
    buffer_add(&last_departures, schedule->departures, schedule->count * sizeof(Departure));
    started = real_time_now();
    choice_observe(observe);
    const Outcome *outcome =
        run_from(checkpoint_count ? &checkpoints[checkpoint_count - 1] : NULL, program, options);
    choice_observe(NULL);
    *counts = &option_counts;
    return outcome;
}

void replay_end(void)
{
    for (size_t i = 0; i < MOST_CHECKPOINTS; i++)
        checkpoint_free(&checkpoints[i]);
    checkpoint_count = 0;
    buffer_free(&option_counts);
    buffer_free(&last_departures);
    arena_shrink();
}
