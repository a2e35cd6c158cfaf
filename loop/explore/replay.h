/* Runs one schedule after another, each from the latest checkpoint that it shares with the one before. */
#pragma once

#include "loop/loop.h"

/* Always call it from the same place. Afterwards `*counts` holds the number of options of each choice that
 * the run made, as uint32_t. `options` must be the same object each time, with its `schedule` set. */
const Outcome *replay_run(const Program *program, const RunOptions *options, const Buffer **counts);

/* Forgets the checkpoints, and gives their memory back. */
void replay_end(void);
