/* The limits on processor time, memory and callbacks, and the sentence that says what a limit cut short. */
#pragma once

#include "loop/core/run.h"

void limits_start(Run *run);

/* Lets the end of a run allocate and take its time. */
void limits_lift(void);

/* Ends the run if it has used up its processor time or its callbacks. */
void limits_check(Run *run);

/* `cause`, followed by the queues that were still waiting. */
Span limits_describe(Run *run, const char *cause);
