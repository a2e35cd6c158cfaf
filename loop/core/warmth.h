/* Which library modules to load into a heap image ahead of a run. Copying a loaded module costs about a
 * thirtieth of loading it, but it costs every run of that image, so a program gets the image that its text
 * suggests. A wrong guess changes nothing but the time. */
#pragma once

#include "loop/core/run.h"

/* A set of groups of modules. 0 is none. */
typedef uint32_t Warmth;

Warmth warmth_of(const Model *model, const Program *program);

/* Loads those modules, none of which may look at the program or the clock as it loads. */
void warmth_load(Run *run, Warmth warmth);
