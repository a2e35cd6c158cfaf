#include "loop/core/choice.h"

#include "loop/core/run.h"

/* SplitMix64 */
static uint64_t draw(Run *run)
{
    uint64_t bits = run->random_state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

uint32_t choice_make(Run *run, uint32_t count)
{
    if (count < 2)
        return 0;
    run->choices++;
    return choice_is_typical(run) ? 0 : (uint32_t)(draw(run) % count);
}

bool choice_is_typical(const Run *run)
{
    return !run->options->seeded;
}
