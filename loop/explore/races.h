/* Says what swaps between two orderings that are one departure apart, and why it can. */
#pragma once

#include "loop/explore/explore.h"

/* Appends a Race, unless one with the same two lines is there or there are many already. */
void races_add(Buffer *races, const Outcome *orderings, size_t first, size_t second);
