/* The request log on standard output. A thread of its own writes it in batches, so that a line costs the loop
 * no system call and a reader that stalls stops only that thread. */
#pragma once

#include "loop/loop.h"

/* Once a process. */
void journal_start(void);

/* Adds a whole line, or counts it as dropped if too much is unwritten. */
void journal_add(Text line);

/* Writes what is left, unless the reader takes more than a moment. */
void journal_stop(void);
