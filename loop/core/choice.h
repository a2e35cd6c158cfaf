/* All chance goes through here: wherever a real runtime could go more than one way. */
#pragma once

#include "loop/loop.h"

typedef struct Run Run;

/* Picks one of `count` options. Option 0 must be the typical one. A count of 1 is no choice. */
uint32_t choice_make(Run *run, uint32_t count);

/* Whether every choice of this run takes option 0, so that one other option is as good as all of them. */
bool choice_is_typical(const Run *run);

/* A model that stands for every browser makes that the first choice of a scheduled run. It decides the heap
 * image, so choice_of_model gives its result ahead of the run, and choice_start then makes it. */
const Model *choice_of_model(const RunOptions *options);
void choice_start(Run *run);

/* The departures that the run has taken. Valid until the next run. */
Schedule choice_schedule_so_far(const Run *run);

/* For the explorer: `observer` hears of each choice before it is made, until it is replaced by NULL. */
void choice_observe(void (*observer)(Run *run, uint32_t count));
