/* Every order in which a program can run: a systematic search over its choices. */
#pragma once

#include "loop/loop.h"

/* Two printed lines that can come in either order. A side is NULL where one order prints nothing more. Each
 * belongs to the ordering of that index. */
typedef struct {
    struct {
        const LogLine *line;
        size_t ordering;
    } sides[2];
    const char *why; /* a sentence */
} Race;

typedef struct {
    /* Distinct by output and exit code. The typical one is first, and those with fewer departures come before
     * those with more. Each has the schedule that gives it. */
    Outcome *orderings;
    size_t ordering_count;
    Race *races;
    size_t race_count;
    size_t runs;

    /* NULL if the search was complete. Otherwise what cut it: the name of a limit, or "unsupported". */
    const char *bound;
} Exploration;

/* The search ends, with the bound "goal", at the first ordering that meets it. */
typedef struct {
    bool (*is_met)(const Outcome *outcome, void *opaque);
    void *opaque;
} Goal;

/* The limits on processor time and orderings are for the whole search, and the others are for each run. There
 * is always at least one ordering; a syntax error is the status of that one. The clock must be virtual.
 * `goal` may be NULL. */
void loop_explore(const Program *program, const RunOptions *options, const Goal *goal, Exploration *result);

void exploration_free(Exploration *exploration);
