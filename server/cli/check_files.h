/* Which files `tickd check` looks at. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Appends to `paths` each operand that is a file, and the scripts under each folder whose comments expect
 * something, in order of name and outside hidden folders and node_modules. False once it has complained. */
bool check_files_find(char **operands, json_t *paths);
