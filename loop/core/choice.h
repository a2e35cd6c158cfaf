/* All chance goes through here: wherever a real runtime could go more than one way. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Run Run;

/* Picks one of `count` options. Option 0 must be the typical one. A count of 1 is no choice. */
uint32_t choice_make(Run *run, uint32_t count);

/* Whether every choice of this run takes option 0, so that one other option is as good as all of them. */
bool choice_is_typical(const Run *run);
