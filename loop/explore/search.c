/* The search goes by levels: the typical run, then every schedule with one departure, then with two. Each
 * schedule is its parent's with one more departure after the last, so each is run exactly once. */
#include "loop/explore/digest.h"
#include "loop/explore/orderings.h"
#include "loop/explore/replay.h"

#include "loop/core/real_time.h"

enum { MOST_SCHEDULES = 2 << 20, MOST_BYTES = 64 << 20 };

/* A level is visited in blocks of neighbours, which share checkpoints, and the blocks are scattered, so that
 * a search that is cut has seen all parts of it. The stride is a prime. */
enum { BLOCK = 16, STRIDE = 1000003 };

typedef struct {
    uint32_t parent;
    Departure departure;
    int ordering; /* the one that it gave */
} Branch;

typedef struct {
    const Program *program;
    const Goal *goal;
    RunOptions options;
    Schedule schedule;
    Buffer departures;
    Buffer branches;
    Orderings orderings;
    Exploration *result;
    Nanos deadline;
    bool is_over;
} Search;

static Branch *branch_at(const Search *search, size_t index)
{
    return (Branch *)search->branches.data + index;
}

static size_t branch_count(const Search *search)
{
    return search->branches.size / sizeof(Branch);
}

static void note_bound(Search *search, const char *bound)
{
    if (!search->result->bound)
        search->result->bound = bound;
}

static void stop(Search *search, const char *bound)
{
    search->result->bound = bound;
    search->is_over = true;
}

static void set_schedule(Search *search, size_t index, size_t level)
{
    Departure *departures = (Departure *)buffer_reserve(&search->departures, (level + 1) * sizeof(Departure));
    for (size_t i = level; i--; index = branch_at(search, index)->parent)
        departures[i] = branch_at(search, index)->departure;
    search->schedule = (Schedule){departures, level};
}

static void add_children(Search *search, size_t index, const Buffer *option_counts)
{
    const uint32_t *counts = (const uint32_t *)option_counts->data;
    uint32_t position = index ? branch_at(search, index)->departure.position + 1 : 0;
    for (; position < option_counts->size / sizeof *counts; position++) {
        if (branch_count(search) >= MOST_SCHEDULES) {
            note_bound(search, "schedules");
            return;
        }
        for (uint32_t option = 1; option < counts[position]; option++)
            buffer_add(&search->branches, &(Branch){(uint32_t)index, {position, option}, NO_ORDERING},
                       sizeof(Branch));
    }
}

static int keep(Search *search, const Outcome *outcome, int neighbour)
{
    uint64_t digest = digest_of_outcome(outcome);
    int ordering = orderings_find(&search->orderings, digest);
    if (ordering != NO_ORDERING)
        return ordering;
    if (orderings_count(&search->orderings) >= search->options.limits.orderings ||
        search->orderings.bytes > MOST_BYTES) {
        stop(search, search->orderings.bytes > MOST_BYTES ? "answerBytes" : "orderings");
        return NO_ORDERING;
    }
    if (search->goal && search->goal->is_met(outcome, search->goal->opaque))
        stop(search, "goal");
    return orderings_add(&search->orderings, outcome, digest, neighbour);
}

static void visit(Search *search, size_t index, size_t level)
{
    const Buffer *counts = NULL;
    set_schedule(search, index, level);
    const Outcome *outcome = replay_run(search->program, &search->options, &counts);
    search->result->runs++;
    bool is_out_of_time =
        outcome->status == STATUS_LIMIT && text_equals(text_of(outcome->limit.name), "cpuMs");
    if (outcome_was_cut(outcome))
        note_bound(search, outcome->status == STATUS_LIMIT ? outcome->limit.name : "unsupported");
    if (outcome->choices > counts->size / sizeof(uint32_t))
        note_bound(search, "clockReadings");
    if (!is_out_of_time || !index)
        branch_at(search, index)->ordering =
            keep(search, outcome, branch_at(search, branch_at(search, index)->parent)->ordering);
    if (is_out_of_time)
        stop(search, "cpuMs");
    add_children(search, index, counts);
}

static bool has_time(Search *search)
{
    Nanos left = search->deadline - real_time_of_processor();
    if (left <= 0 && !search->is_over)
        stop(search, "cpuMs");
    search->options.limits.cpu_ms = (uint32_t)((left + MILLISECOND - 1) / MILLISECOND);
    return !search->is_over;
}

static void visit_level(Search *search, size_t start, size_t end, size_t level)
{
    size_t blocks = (end - start + BLOCK - 1) / BLOCK;
    for (size_t step = 0; step < blocks * BLOCK; step++) {
        size_t index = start + step / BLOCK * STRIDE % blocks * BLOCK + step % BLOCK;
        if (index >= end)
            continue;
        if (index && !has_time(search))
            return;
        visit(search, index, level);
    }
}

void loop_explore(const Program *program, const RunOptions *options, const Goal *goal, Exploration *result)
{
    *result = (Exploration){0};
    Search search = {.program = program, .goal = goal, .options = *options, .result = result};
    search.options.schedule = &search.schedule;
    search.deadline = real_time_of_processor() + options->limits.cpu_ms * MILLISECOND;
    buffer_add(&search.branches, &(Branch){.ordering = NO_ORDERING}, sizeof(Branch));
    for (size_t level = 0, start = 0, end = 1; start < end && !search.is_over; level++) {
        visit_level(&search, start, end, level);
        start = end;
        end = branch_count(&search);
    }
    orderings_finish(&search.orderings, result);
    replay_end();
    buffer_free(&search.departures);
    buffer_free(&search.branches);
}
