/* Where the steps are kept: outside the arena, so that they outlive any end of the run. */
#pragma once

#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

void record_clear(void);

/* Adds the phase, turn, time and stack. Returns the step's index, or NO_STEP if the trace is full. */
uint32_t record_step(Run *run, Step step);

const Step *record_at(uint32_t index);
Frame record_frame(Run *run, EngineFrame frame);
