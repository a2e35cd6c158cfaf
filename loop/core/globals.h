/* The globals that a model has beyond those that its host installs: made on first use, or refused by name. */
#pragma once

#include "loop/core/lazy.h"

/* Called after the host has booted. */
void globals_install(Run *run);

/* Visits the globals that the library gives the model. */
void globals_list_library(const Model *model, NameVisitor *visit, void *opaque);

/* Adds a hint to the last error if `thrown` complains of a global that another model has. */
void globals_hint(Run *run, JSValueConst thrown);
