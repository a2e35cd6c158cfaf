/* The user input that a request gives to its page. */
#pragma once

#include "api/request.h"

/* Adds the array `events` to the draft. False once a problem has been answered. */
bool events_read(Request *request, const Value *value);
