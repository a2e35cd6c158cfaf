/* Starting, measuring and ending a worker process, from the daemon. */
#pragma once

#include "server/channel.h"

#include <sys/types.h>

/* Starts a worker on a new channel. It is a fresh image of this program rather than a fork, so it holds
 * none of the daemon's memory, connections or environment. Returns 0 on failure, and errno says why. */
pid_t process_start(Channel *channel, const Limits *ceilings);

/* The processor time that the process has used. */
int64_t process_cpu_ms(pid_t pid);

/* The most memory that the process has had resident, or 0 if /proc does not tell. */
long process_peak_mb(pid_t pid);

/* Asks an idle worker to exit, and gives it a moment to do so. process_kill must follow. */
void process_dismiss(const Channel *channel);

/* Kills and reaps the process. Returns how it ended, in words that are valid until the next call. */
const char *process_kill(pid_t pid);
