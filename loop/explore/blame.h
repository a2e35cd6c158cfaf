/* Finds out by experiment which trait makes two models of one host run a program differently. */
#pragma once

#include "loop/loop.h"

/* `first` came from `options`, and `second` from the same with `other` as the model. Gives the first model
 * the traits of the other, by halves, until its run parts from `first` where `second` does. False if no trait
 * does that, or if the limit on processor time, which is for all the runs, is used up. */
bool loop_blame(const Program *program, const RunOptions *options, const Model *other, const Outcome *first,
                const Outcome *second, Trait *blamed);
