/* What the libFuzzer targets share. */
#pragma once

#include "api/api.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes and a NUL, in a block of just that size, so that ASan sees a read past it. Valid until the next
 * call. */
Text fuzz_text(const uint8_t *data, size_t size);

/* Answers the request under low limits. Aborts on a 5xx, or on an answer that claims to be JSON and is not.
 */
void fuzz_request(ApiRequest request);
