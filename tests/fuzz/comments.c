/* The input is a program, and then lines of output, each after a byte that UTF-8 lacks. Once the program's
 * comments are updated they must expect just that output, and say all else as before. */
#include "api/check/comments.h"

#include "api/utf8.h"
#include "tests/fuzz/target.h"

#include <assert.h>
#include <string.h>

#define SEPARATOR '\xFF'

/* A printed line is valid UTF-8 and has no line feed. */
static json_t *read_output(Text rest)
{
    json_t *output = json_array();
    while (rest.size) {
        Text line = fuzz_take(&rest, SEPARATOR);
        if (!utf8_fault(line) && !memchr(line.data, '\n', line.size))
            json_array_append_new(output, json_stringn(line.data, line.size));
    }
    return output;
}

static Text updated(Text source, const json_t *output, int exit_code)
{
    Buffer out = {0};
    comments_update(&out, source, output, exit_code);
    Text copy = fuzz_copy(buffer_text(&out));
    buffer_free(&out);
    return copy;
}

static void check_update(Text source, Comments *old, json_t *output, int exit_code)
{
    Text fresh = updated(source, output, exit_code);
    Comments comments = comments_read(fresh);
    json_object_set(old->expect, "output", output);
    if (exit_code || old->exit_code_line.data)
        json_object_set_new(old->expect, "exitCode", json_integer(exit_code));
    assert(!comments.fault && json_equal(comments.expect, old->expect));
    assert(fuzz_same(comments.models, old->models));
    assert(fuzz_same(updated(fresh, output, exit_code), fresh));
    json_decref(comments.expect);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text rest = {(const char *)data, size};
    Text source = fuzz_take(&rest, SEPARATOR);
    json_t *output = read_output(rest);
    Comments comments = comments_read(source);
    if (!comments.fault && !utf8_fault(source))
        check_update(source, &comments, output, (int)(json_array_size(output) % 2));
    fuzz_request((ApiRequest){.operation = API_CHECK, .body = source});
    json_decref(comments.expect);
    json_decref(output);
    fuzz_release();
    return 0;
}
