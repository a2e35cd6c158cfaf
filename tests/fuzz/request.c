/* The input is a JSON body, sent to each operation that takes one. */
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const ApiOperation OPERATIONS[] = {API_RUN, API_EXPLORE, API_COMPARE, API_CHECK};
    ApiRequest request = {.content_type = text_of("application/json"), .body = fuzz_text(data, size)};
    for (size_t i = 0; i < sizeof OPERATIONS / sizeof *OPERATIONS; i++) {
        request.operation = OPERATIONS[i];
        fuzz_request(request);
    }
    return 0;
}
