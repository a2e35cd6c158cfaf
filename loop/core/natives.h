/* The native modules that both hosts have. */
#pragma once

#include "loop/core/run.h"

/* Ends with a zeroed entry. */
extern const NativeModule SHARED_NATIVES[];
