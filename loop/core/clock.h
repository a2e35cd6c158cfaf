/* The backbone: what time it is, what comes first, and waiting.
 *
 * On the virtual clock a moment is not a number but an unknown, bounded by the timing assumption (a run falls
 * at most `jitter_ms` behind) and by every answer given so far. A question that the bounds leave open is a
 * choice, whose first option is the typical one. On the real clock every moment is known. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Run Run;
typedef struct Clock Clock;
typedef int64_t Nanos;

#define MICROSECOND ((Nanos)1000)
#define MILLISECOND ((Nanos)1000000)

/* `offset` after an unknown. Unknown 0 is no unknown: such a moment is a plain number. */
typedef struct {
    uint32_t unknown;
    Nanos offset;
} Moment;

static inline Moment moment_after(Moment moment, Nanos delay)
{
    return (Moment){moment.unknown, moment.offset + delay};
}

/* Looks at the clock: no earlier than the last look, and a multiple of the host's `clock_grain`. */
Moment clock_sample(Run *run);

/* The start of the run, and the last look. */
Moment clock_origin(const Run *run);
Moment clock_last(const Run *run);

/* When something outside the loop that starts now will end: `least` to `most` from now. */
Moment clock_arrival(Run *run, Nanos least, Nanos typical, Nanos most);

/* Whether a <= b. May be a choice; the answer binds from then on. */
bool clock_le(Run *run, Moment a, Moment b);

/* Which moment comes first. Equal moments can come in either order, typically that of the array. May be a
 * choice. Takes quadratic time, so pass a few dozen at most. */
size_t clock_first(Run *run, const Moment *moments, size_t count);

/* Whether a <= b is still possible. Never a choice, and binds nothing. */
bool clock_allows(Run *run, Moment a, Moment b);

/* Sleeps, unless the moment has passed, and looks at the clock. Never a choice. */
Moment clock_wait_until(Run *run, Moment moment);

/* Time that certainly passes, and time that typically does but need not. */
void clock_work(Run *run, Nanos time);
void clock_expect(Run *run, Nanos time);

/* Time since the start as the program sees it, which moves on with each read so that a busy-wait ends. */
Nanos clock_read(Run *run);

/* The same for our own records: it moves nothing. */
Nanos clock_peek(const Run *run);

/* The moment's value if everything goes typically from here. */
Nanos clock_estimate(const Run *run, Moment moment);

/* Milliseconds from 1970 to the start of the run. */
int64_t clock_epoch_ms(const Run *run);

Nanos clock_jitter(const Run *run);

void clock_start(Run *run);
