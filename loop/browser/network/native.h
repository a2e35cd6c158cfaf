/* What fetch and XMLHttpRequest need of the loop. native.d.ts describes the functions. */
#pragma once

#include "loop/web/interface.h"

extern const Interface PROGRESS_EVENT_INTERFACE;

/* 'native:network' */
void network_fill_module(Run *run, JSValueConst exports);
