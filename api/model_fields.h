/* The models that a request names. Each function replaces them, or is false once a problem has been answered.
 */
#pragma once

#include "api/request.h"

bool model_fields_read_one(Request *request, const Value *value);

/* An array, or names in one text. */
bool model_fields_read_list(Request *request, const Value *value);
