/* What comes first: the questions on time that can be choices. */
#include "loop/core/choice.h"
#include "loop/core/clock_state.h"
#include "loop/core/run.h"

bool clock_allows(Run *run, Moment a, Moment b)
{
    return bounds_allow(&run->clock->bounds, a, b);
}

/* A plain number has lost its bounds, so a moment that is near it may have come on the other side. */
static bool is_unbounded_le(Run *run, Nanos a, Nanos b)
{
    Nanos jitter = run->clock->jitter;
    run->choices += jitter && a - b <= jitter && b - a <= jitter;
    return a <= b;
}

static bool is_bounded_le(Run *run, Moment a, Moment b)
{
    Clock *clock = run->clock;
    Moment past_b = moment_after(b, clock->grain);
    bool answer = bounds_value(&clock->bounds, a) <= bounds_value(&clock->bounds, b);
    if (!(answer ? clock_allows(run, past_b, a) : clock_allows(run, a, b)))
        return answer;
    if (choice_make(run, 2))
        answer = !answer;
    bounds_require(&clock->bounds, answer ? a : past_b, answer ? b : a);
    return answer;
}

bool clock_le(Run *run, Moment a, Moment b)
{
    if (a.unknown && b.unknown)
        return is_bounded_le(run, a, b);
    return is_unbounded_le(run, a.unknown ? clock_estimate(run, a) : a.offset,
                           b.unknown ? clock_estimate(run, b) : b.offset);
}

/* A cycle passes through the candidate once, so bounds that are allowed one by one are allowed together. */
static bool can_be_first(Run *run, const Moment *moments, size_t count, size_t candidate)
{
    for (size_t i = 0; i < count; i++) {
        if (!clock_allows(run, moments[candidate], moments[i]))
            return false;
    }
    return true;
}

size_t clock_first(Run *run, const Moment *moments, size_t count)
{
    Bounds *bounds = &run->clock->bounds;
    size_t *options = arena_new(count * sizeof(size_t));
    for (size_t i = 1; i < count; i++) {
        if (bounds_value(bounds, moments[i]) < bounds_value(bounds, moments[options[0]]))
            options[0] = i;
    }
    uint32_t option_count = 1;
    size_t enough = run->clock->is_real ? 1 : choice_is_typical(run) ? 2 : count;
    for (size_t i = 0; i < count && option_count < enough; i++) {
        if (i != options[0] && can_be_first(run, moments, count, i))
            options[option_count++] = i;
    }
    size_t first = options[choice_make(run, option_count)];
    arena_free(options);
    for (size_t i = 0; i < count && option_count > 1; i++)
        bounds_require(bounds, moments[first], moments[i]);
    return first;
}
