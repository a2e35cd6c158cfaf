/* A model's world before any program: booted once, and copied back for each run. */
#pragma once

#include "loop/core/warmth.h"

/* Replaces all that the arena holds. A model that is not in the table is booted each time. */
Run *boot_fresh_run(const Model *model, Warmth warmth);
