/* What confines a worker: an unprivileged user, resource limits and an allow-list of system calls. */
#pragma once

#include "loop/loop.h"

/* The sanitizers read /proc, trace the process from a task of their own, reserve terabytes and report on
 * standard error, so a build with them is confined less. */
#ifdef __SANITIZE_ADDRESS__
enum { IS_SANITIZED = true };
#else
enum { IS_SANITIZED = false };
#endif

/* Confines this process for good and closes its standard streams. It must have one thread. From then on it
 * can compute, wait and use `socket`; any other system call kills it with SIGSYS, and so does the end of its
 * parent, with SIGKILL. On failure, standard error has named the step, and the process must exit. */
bool sandbox_enter(int socket, const Limits *ceilings);
