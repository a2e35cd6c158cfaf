/* Seeded numbers for property tests. */
#pragma once

#include <stdlib.h>

static inline int random_below(int bound)
{
    static unsigned short state[3] = {1, 2, 3};
    return (int)(nrand48(state) % bound);
}
