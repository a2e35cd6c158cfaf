/* The input is a schedule token for a program with a race. */
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *source = "setTimeout(() => console.log(1)); setImmediate(() => console.log(2))";
    fuzz_request((ApiRequest){.content_type = text_of(""),
                              .parameters = &(ApiParameter){text_of("schedule"), fuzz_text(data, size)},
                              .parameter_count = 1,
                              .body = text_of(source)});
    return 0;
}
