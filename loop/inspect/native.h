/* What util.inspect needs and JavaScript cannot see. */
#pragma once

#include "loop/core/run.h"

/* Fills 'native:inspect'. */
void inspect_fill_native(Run *run, JSValueConst exports);
