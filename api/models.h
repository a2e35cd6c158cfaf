/* The list of models. */
#pragma once

#include "api/request.h"

/* JSON describes each model in full, text gives each a line, and plain gives only its name. */
void models_write(Buffer *out, Format format);
