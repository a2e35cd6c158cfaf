/* The run operation: one run, typical or seeded or replayed, as an answer or as a stream. */
#pragma once

#include "api/request.h"

void run_handle(Request *request, ApiAnswer *answer);
