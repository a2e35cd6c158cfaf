/* What a Timeout or an Immediate shows of itself: its underscored fields, and its printed form. */
#pragma once

#include "loop/node/node.h"

void fields_add_to_timeout(Run *run, JSValueConst prototype);

/* Makes instances print as in Node, and gives `setter` its promise form for util.promisify. */
void fields_add_customs(Run *run, JSValueConst prototype, JSValueConst global, const char *setter);
