/* Arrays, plain objects and promises that are so small and tame that every Node prints them alike, on one
 * line. */
#pragma once

#include "loop/console/line.h"

/* Adds the value as util.inspect shows it, or returns false and leaves rubbish at the end of the line. Runs
 * none of the program's code. */
bool short_data_add(Run *run, Line *line, JSValueConst value);
