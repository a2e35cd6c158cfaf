/* The files beside a program. */
#pragma once

#include "api/request.h"

enum { MAX_FILE_NAME = 255 };

/* Writes `name` without ".", ".." and doubled slashes; the folder itself is "". Returns NULL, or what is
 * wrong with the name, as the rest of a sentence about it. */
const char *file_name_normalise(Text name, char normal[static MAX_FILE_NAME + 1]);

/* Whether the program may have the name, which a NUL follows: that of a JavaScript file, with no folder. */
bool file_name_suits_program(Text name);

/* Adds each member of the object to the draft. False once a problem has been answered. */
bool files_read(const Value *files, Draft *draft);
