/* The page's `performance`. */
#pragma once

#include "loop/web/interface.h"

extern const Interface PERFORMANCE_INTERFACE;

JSValue page_performance_new(Run *run);
