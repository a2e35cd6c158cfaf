/* Text files. */
#pragma once

#include "loop/buffer.h"

/* Appends the file, or standard input for "-", to an empty buffer. Returns NULL, or what is wrong with
 * the file, as the rest of a sentence about it. */
const char *input_read(const char *path, Buffer *contents);

bool input_has_suffix(const char *path, const char *suffix);
