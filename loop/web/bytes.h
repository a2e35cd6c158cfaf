/* 'native:bytes': text to bytes and back, and searches in bytes. bytes.d.ts has the contracts. */
#pragma once

#include "loop/core/run.h"

void bytes_fill_module(Run *run, JSValueConst exports);
