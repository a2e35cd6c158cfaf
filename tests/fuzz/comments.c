/* The input is a program, whose expectation comments are read and then rewritten. */
#include "api/check/comments.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text source = fuzz_text(data, size);
    Comments comments = comments_read(source);
    if (!comments.fault) {
        Buffer updated = {0};
        json_t *output = json_pack("[ss]", "plain", "blank at the end ");
        comments_update(&updated, source, output, 1);
        json_decref(output);
        buffer_free(&updated);
    }
    json_decref(comments.expect);
    return 0;
}
