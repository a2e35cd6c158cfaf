/* The explore operation, and the schedule tokens that it hands out. */
#pragma once

#include "api/request.h"

void explore_handle(Request *request, ApiAnswer *answer);

/* Appends the departures that the request's token names. False once a problem has been answered. */
bool explore_resolve_token(const Request *request, const Program *program, Buffer *departures);
