/* The window's properties that are made on first use. */
#pragma once

#include "loop/core/lazy.h"

extern const LazyMembers WINDOW_GLOBALS;
