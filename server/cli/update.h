/* tickd check --update: writes what a program prints into its comments. */
#pragma once

#include "server/cli/command.h"

#include <jansson.h>

/* Rewrites the Output and Exit code comments of the file, if it has one order and that is the same under each
 * of its models. Otherwise it says so and leaves the file. A file that expects only other things is left too.
 */
void update_file(const char *path, const Arguments *arguments);
