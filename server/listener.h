/* The daemon's listening socket. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Returns a non-blocking socket. On failure, says why on standard error and returns -1. */
int listener_open(const char *host, uint32_t port);

/* Whether only this machine can reach it. */
bool listener_is_loopback(int listener);

/* Prints "tickd listening on URL" on standard error, with the port that the system gave. */
void listener_announce(int listener);
