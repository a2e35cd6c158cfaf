/* The compare operation: one run under each of several models, and why each differs from the one before. */
#pragma once

#include "api/request.h"

void compare_handle(Request *request, ApiAnswer *answer);
