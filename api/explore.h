/* The explore operation. */
#pragma once

#include "api/request.h"
#include "api/run.h"

void explore_handle(Request *request, ApiAnswer *answer);

/* One ordering as a JSON object, with its token. `program_digest` is digest_of_program's. */
void explore_write_ordering(Buffer *out, const Run *run, uint64_t program_digest);
