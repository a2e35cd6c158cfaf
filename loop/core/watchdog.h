/* Counts the processor time of a run with a periodic signal, so that starting a run takes no system call. */
#pragma once

#include "loop/buffer.h"

/* If the run goes on well past `cpu_ms` without asking watchdog_is_due, it is stuck inside the engine:
 * `stuck` is then called from the signal handler, and must not return. */
void watchdog_start(uint32_t cpu_ms, void (*stuck)(void));
void watchdog_stop(void);
bool watchdog_is_due(void);

/* Brackets code that must not be left half done, such as the system's allocator. */
void watchdog_hold(bool held);

/* buffer_add, held. */
void watchdog_add(Buffer *buffer, const void *data, size_t size);
