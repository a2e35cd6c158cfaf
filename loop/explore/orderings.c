#include "loop/explore/orderings.h"

#include "loop/explore/races.h"

#include <search.h>
#include <stdlib.h>

typedef struct {
    uint64_t digest;
    int index;
} Entry;

static int compare_entries(const void *a, const void *b)
{
    uint64_t first = ((const Entry *)a)->digest;
    uint64_t second = ((const Entry *)b)->digest;
    return (first > second) - (first < second);
}

int orderings_find(const Orderings *orderings, uint64_t digest)
{
    Entry *const *found = tfind(&(Entry){.digest = digest}, &orderings->by_digest, compare_entries);
    return found ? (*found)->index : NO_ORDERING;
}

int orderings_add(Orderings *orderings, const Outcome *outcome, uint64_t digest, int neighbour)
{
    Entry entry = {digest, (int)orderings_count(orderings)};
    Entry *kept_entry = malloc(sizeof entry);
    if (!kept_entry)
        abort();
    *kept_entry = entry;
    if (!tsearch(kept_entry, &orderings->by_digest, compare_entries))
        abort();
    Outcome kept = outcome_copy(outcome);
    buffer_add(&orderings->outcomes, &kept, sizeof kept);
    orderings->bytes += outcome->text_size + outcome->log_count * sizeof(LogLine);
    if (neighbour != NO_ORDERING)
        races_add(&orderings->races, (const Outcome *)orderings->outcomes.data, (size_t)neighbour,
                  (size_t)entry.index);
    return entry.index;
}

void orderings_finish(Orderings *orderings, Exploration *result)
{
    result->orderings = (Outcome *)orderings->outcomes.data;
    result->ordering_count = orderings_count(orderings);
    result->races = (Race *)orderings->races.data;
    result->race_count = orderings->races.size / sizeof(Race);
    tdestroy(orderings->by_digest, free);
}

void exploration_free(Exploration *exploration)
{
    for (size_t i = 0; i < exploration->ordering_count; i++)
        outcome_free(&exploration->orderings[i]);
    free(exploration->orderings);
    free(exploration->races);
    *exploration = (Exploration){0};
}
