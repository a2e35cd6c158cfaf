#include "loop/explore/blame.h"

#include "loop/core/real_time.h"

#include <string.h>

typedef struct {
    const Program *program;
    RunOptions options;
    const Model *other;
    Trait *suspects; /* those in which the two models differ */
    size_t suspect_count;
    const Outcome *first;
    size_t common_lines;
    Nanos deadline;
    bool is_out_of_time;
} Trial;

/* Runs a model that has taken on the first `count` suspects. */
static bool parts(Trial *trial, size_t count)
{
    short traits[TRAIT_COUNT];
    Model hybrid = *trial->options.model;
    memcpy(traits, hybrid.traits, sizeof traits);
    for (size_t i = 0; i < count; i++)
        traits[trial->suspects[i]] = trial->other->traits[trial->suspects[i]];
    hybrid.traits = traits;
    RunOptions options = trial->options;
    options.model = &hybrid;
    options.limits.cpu_ms = (uint32_t)((trial->deadline - real_time_of_processor()) / MILLISECOND);
    const Outcome *outcome = loop_run(trial->program, &options);
    trial->is_out_of_time = trial->deadline - real_time_of_processor() < 2 * MILLISECOND;
    return !outcome_equals(outcome, trial->first) &&
           outcome_common_lines(outcome, trial->first) <= trial->common_lines;
}

bool loop_blame(const Program *program, const RunOptions *options, const Model *other, const Outcome *first,
                const Outcome *second, Trait *blamed)
{
    Trait suspects[TRAIT_COUNT];
    Trial trial = {.program = program,
                   .options = *options,
                   .other = other,
                   .suspects = suspects,
                   .first = first,
                   .common_lines = outcome_common_lines(first, second),
                   .deadline = real_time_of_processor() + (options->limits.cpu_ms + 1) * MILLISECOND};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (options->model->traits[trait] != other->traits[trait])
            trial.suspects[trial.suspect_count++] = trait;
    size_t agrees = 0;
    size_t differs = trial.suspect_count;
    if (!differs || !parts(&trial, differs))
        return false;
    while (differs - agrees > 1 && !trial.is_out_of_time) {
        size_t middle = (agrees + differs) / 2;
        *(parts(&trial, middle) ? &differs : &agrees) = middle;
    }
    *blamed = trial.suspects[agrees];
    return !trial.is_out_of_time;
}
