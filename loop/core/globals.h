/* The globals that a model has beyond those that its host installs: made on first use, or refused by name. */
#pragma once

#include "loop/core/run.h"

/* Called after the host has booted. */
void globals_install(Run *run);

/* Whether the global works in a run that has just booted, rather than being absent or refused. */
bool globals_implement(Run *run, const char *name);

/* Adds a hint to the last error if `thrown` complains of a global that another model has. */
void globals_hint(Run *run, JSValueConst thrown);
