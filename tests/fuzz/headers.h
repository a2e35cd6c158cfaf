/* The headers that the daemon reads itself. */
#pragma once

#include "loop/buffer.h"

/* Tries the value as Host, Origin and Authorization, with `list` as the allowed hosts and origins. Aborts if
 * it is let in without cause. */
void fuzz_header(Text value, const char *list);
