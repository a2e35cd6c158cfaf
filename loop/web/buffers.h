/* What structured cloning needs of the engine, in models too old for ArrayBuffer.prototype.transfer. */
#pragma once

#include "loop/core/run.h"

/* 'native:buffers' */
void buffers_fill_module(Run *run, JSValueConst exports);
