/* The fields of a request. One table serves the JSON body, the query and the list of valid names. Each
 * function is false once a problem has been answered. */
#pragma once

#include "api/request.h"

/* The largest delay that a timer takes, and so the largest time that a request may name. */
#define MAX_TIME_MS 2147483647.0

/* Reads every member of `request->root`. */
bool fields_read_json(Request *request);

bool fields_read_parameter(Request *request, const ApiParameter *parameter);
