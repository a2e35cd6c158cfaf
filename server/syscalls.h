/* The system calls that a worker may make. */
#pragma once

#include <stdbool.h>

/* Installs the seccomp filter, which also sets no_new_privs. On failure errno says why. */
bool syscalls_restrict(int socket);
