/* The limits that a request lowers. A function that returns false has answered a problem. */
#pragma once

#include "api/request.h"

Names limit_fields_names(void);

/* Reads the object `limits`. */
bool limit_fields_read(Request *request, const Value *value);

/* The index of the limit that "cpuMs" or "limits.cpuMs" names, or -1. */
int limit_fields_find(Text name);

/* Reads the limit of that index from the query. */
bool limit_fields_read_one(Request *request, int index, Text query);
