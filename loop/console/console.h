/* The `console` global of both hosts. */
#pragma once

#include "loop/core/run.h"

void console_install(Run *run);

/* Fills 'native:console'. */
void console_fill_native(Run *run, JSValueConst exports);
