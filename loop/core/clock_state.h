/* The inside of the clock, shared by the files that keep time and that answer questions on it. */
#pragma once

#include "loop/core/bounds.h"

struct Clock {
    Bounds bounds;
    Moment *on_time;   /* for each unknown, when it would be had nothing ever been late */
    uint32_t capacity; /* past this many unknowns, moments are plain numbers */
    Nanos grain;
    Nanos jitter;
    bool is_real;

    Moment last;
    Moment earliest; /* the next look is no earlier than this */
    Moment anchor;   /* the last waking plus the work since: the next look is at most `jitter` later */
    Moment ideal;    /* the same if no waking had been late: it keeps lateness from adding up */
    Nanos work;      /* certain, and not yet counted in those three */
    Nanos work_since_last;
    Nanos expected; /* typical, since the last look */

    Nanos shown; /* the last reading */
    Nanos spun;  /* how much reading has moved the clock since the last waking */
};
