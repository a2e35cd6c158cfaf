/* The explore operation, and the schedule tokens that it hands out. */
#pragma once

#include "api/request.h"
#include "api/run.h"

void explore_handle(Request *request, ApiAnswer *answer);

/* Appends the departures that the request's token names. False once a problem has been answered. */
bool explore_resolve_token(const Request *request, const Program *program, Buffer *departures);

/* One ordering as a JSON object, with its token. `program_digest` is digest_of_program's. */
void explore_write_ordering(Buffer *out, const Run *run, uint64_t program_digest);
