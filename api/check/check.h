/* The check operation: expectations, judged over every order of each model. */
#pragma once

#include "api/request.h"

void check_handle(Request *request, ApiAnswer *answer);
