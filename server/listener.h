/* The daemon's listening socket. */
#pragma once

#include <stdint.h>

/* Returns a non-blocking socket. On failure, says why on standard error and returns -1. */
int listener_open(const char *host, uint32_t port);

/* Prints "tickd listening on URL" on standard error, with the port that the system gave. */
void listener_announce(int listener);
