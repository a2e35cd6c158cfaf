/* Incoming bytes are UTF-8, or they are refused. */
#pragma once

#include "loop/buffer.h"

/* The length of the longest start of `text` that is well-formed. */
size_t utf8_valid_size(Text text);

Text utf8_without_bom(Text text);

/* NULL for well-formed text. Otherwise the rest of a sentence about it ("is not UTF-8 ..."), valid until
 * the next call. */
const char *utf8_fault(Text text);
