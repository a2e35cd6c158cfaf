/* The distinct outcomes that a search has found, and the races between them. */
#pragma once

#include "loop/explore/explore.h"

/* Zeroed, it is empty. */
typedef struct {
    Buffer outcomes;
    Buffer races;
    void *by_digest; /* a tsearch tree */
    size_t bytes;    /* that the outcomes take */
} Orderings;

enum { NO_ORDERING = -1 };

static inline size_t orderings_count(const Orderings *orderings)
{
    return orderings->outcomes.size / sizeof(Outcome);
}

/* The index of the ordering with that digest, or NO_ORDERING. */
int orderings_find(const Orderings *orderings, uint64_t digest);

/* Keeps a copy of a new outcome. `neighbour` is the ordering that one departure fewer gave, or NO_ORDERING.
 */
int orderings_add(Orderings *orderings, const Outcome *outcome, uint64_t digest, int neighbour);

/* Moves what was found into `result`, and frees the rest. */
void orderings_finish(Orderings *orderings, Exploration *result);
