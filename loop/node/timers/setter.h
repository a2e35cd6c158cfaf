/* What setTimeout, setInterval and setImmediate have in common as function objects. */
#pragma once

#include "loop/core/run.h"

/* Defines setTimeout or one of its kin, which reads `length` arguments before those that it passes on. */
void setter_define(Run *run, JSValueConst global, const char *name, int length, JSCFunction *function);

/* Gives the global function `setter` its promise form for util.promisify. */
void setter_add_promise_form(Run *run, JSValueConst global, const char *setter);
