/* What the libFuzzer targets share. */
#pragma once

#include "api/api.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes and a NUL, in a block of just that size, so that ASan sees a read past it. Valid until
 * fuzz_release. */
Text fuzz_copy(Text text);
void fuzz_release(void);

/* A copy of what precedes the next `separator`, or of all that is left. Takes both off `rest`. */
Text fuzz_take(Text *rest, char separator);

bool fuzz_same(Text a, Text b);

/* Answers the request. Aborts on a 5xx, or on an answer that is not what its media type says. */
void fuzz_request(ApiRequest request);

/* fuzz_request for each operation that takes a program. */
void fuzz_each_operation(ApiRequest request);
