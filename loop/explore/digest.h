/* Short fingerprints of what a schedule belongs to, and of what it gives. Schedule tokens store them, so what
 * goes into them must never change. */
#pragma once

#include "loop/loop.h"

/* The source, files, markup and events, with the model and the timing assumption. */
uint64_t digest_of_program(const Program *program, const RunOptions *options);

/* The output and the exit code. */
uint64_t digest_of_outcome(const Outcome *outcome);
