#include "loop/explore/blame.h"

#include "loop/core/real_time.h"

typedef struct {
    const Program *program;
    RunOptions options;
    const Model *base;
    const Model *other;
    const Outcome *first;
    size_t common_lines;
    Nanos deadline;
    bool is_out_of_time;
} Trial;

/* Runs a model whose first `count` traits are the other's. */
static bool parts(Trial *trial, Trait count)
{
    Buffer row = {0};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        buffer_add(&row, &(trait < count ? trial->other : trial->base)->traits[trait], sizeof(short));
    Model hybrid = *trial->base;
    hybrid.traits = (const short *)row.data;
    RunOptions options = trial->options;
    options.model = &hybrid;
    options.limits.cpu_ms = (uint32_t)((trial->deadline - real_time_of_processor()) / MILLISECOND);
    const Outcome *outcome = loop_run(trial->program, &options);
    buffer_free(&row);
    trial->is_out_of_time = trial->deadline - real_time_of_processor() < 2 * MILLISECOND;
    return !outcome_equals(outcome, trial->first) &&
           outcome_common_lines(outcome, trial->first) <= trial->common_lines;
}

bool loop_blame(const Program *program, const RunOptions *options, const Model *other, const Outcome *first,
                const Outcome *second, Trait *blamed)
{
    Trial trial = {program,
                   *options,
                   options->model,
                   other,
                   first,
                   outcome_common_lines(first, second),
                   real_time_of_processor() + (options->limits.cpu_ms + 1) * MILLISECOND,
                   false};
    Trait agrees = 0;
    Trait differs = TRAIT_COUNT;
    if (!parts(&trial, differs))
        return false;
    while (differs - agrees > 1 && !trial.is_out_of_time) {
        Trait middle = (agrees + differs) / 2;
        *(parts(&trial, middle) ? &differs : &agrees) = middle;
    }
    *blamed = agrees;
    return !trial.is_out_of_time && options->model->traits[agrees] != other->traits[agrees];
}
