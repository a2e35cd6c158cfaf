#include "loop/core/choice.h"

#include "loop/core/run.h"
#include "loop/trace/trace.h"

static void (*current_observer)(Run *run, uint32_t count);

/* SplitMix64 */
static uint64_t draw(Run *run)
{
    uint64_t bits = run->random_state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static uint32_t follow(const Run *run, const Schedule *schedule, uint32_t count)
{
    const Departure *next = run->departures < schedule->count ? &schedule->departures[run->departures] : NULL;
    return next && next->position == run->choices_made && next->option < count ? next->option : 0;
}

uint32_t choice_make(Run *run, uint32_t count)
{
    if (count < 2)
        return 0;
    if (current_observer)
        current_observer(run, count);
    const RunOptions *options = run->options;
    uint32_t option = options->schedule ? follow(run, options->schedule, count)
                      : options->seeded ? (uint32_t)(draw(run) % count)
                                        : 0;
    if (option) {
        run->taken = arena_grow(run->taken, run->departures, sizeof(Departure));
        run->taken[run->departures++] = (Departure){run->choices_made, option};
    }
    TRACE(run, trace_choice(run, option, count));
    run->choices++;
    run->choices_made++;
    return option;
}

bool choice_is_typical(const Run *run)
{
    return !run->options->seeded && !run->options->schedule;
}

/* The real browser that `option` stands for, counting from 1, or NULL. */
static const Model *real_browser(uint32_t option)
{
    for (int index = 0; index < MODEL_COUNT; index++) {
        const Model *model = model_at(index);
        if (model->host == HOST_BROWSER && !model->traits[TRAIT_MAY_BE_ANY_BROWSER] && --option == 0)
            return model;
    }
    return NULL;
}

static bool chooses_browser(const RunOptions *options)
{
    return options->schedule && options->model->traits[TRAIT_MAY_BE_ANY_BROWSER];
}

const Model *choice_of_model(const RunOptions *options)
{
    const Departure *first =
        chooses_browser(options) && options->schedule->count ? options->schedule->departures : NULL;
    const Model *chosen = first && !first->position ? real_browser(first->option) : NULL;
    return chosen ? chosen : options->model;
}

void choice_start(Run *run)
{
    if (!chooses_browser(run->options))
        return;
    uint32_t count = 1;
    while (real_browser(count))
        count++;
    choice_make(run, count);
}

Schedule choice_schedule_so_far(const Run *run)
{
    static Buffer kept;
    kept.size = 0;
    if (run->departures)
        buffer_add(&kept, run->taken, run->departures * sizeof(Departure));
    return (Schedule){(const Departure *)kept.data, run->departures};
}

void choice_observe(void (*observer)(Run *run, uint32_t count))
{
    current_observer = observer;
}
