/* A line-by-line difference for people. */
#pragma once

#include "loop/buffer.h"

#include <jansson.h>

/* Both are arrays of strings. Appends lines that start with "- " for what is expected and missing, "+ " for
 * what is printed instead, and two blanks for a little of what they share. */
void diff_write(Buffer *out, const json_t *expected, const json_t *printed);
