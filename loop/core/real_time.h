/* The real clock: true time, and true waiting on a libevent base. */
#pragma once

#include "loop/core/clock.h"

void real_time_start(void);
Nanos real_time_now(void);
int64_t real_time_epoch_ms(void);

/* The processor time that this thread has used. */
Nanos real_time_of_processor(void);

/* Ends the run at once if the moment is past its limit on wall time. */
void real_time_wait_until(Run *run, Nanos moment);
