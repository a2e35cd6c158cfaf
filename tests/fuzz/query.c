/* The input is a line each for the decoded query, Accept, Content-Type and the arguments of fuzz_header, and
 * then the body. The request must come out of a frame as it went in, and is sent to each operation. */
#include "server/frame.h"
#include "tests/fuzz/headers.h"
#include "tests/fuzz/target.h"

#include <assert.h>

enum { MOST_PARAMETERS = 16 };

static size_t split_query(Text query, ApiParameter *parameters)
{
    size_t count = 0;
    for (; query.size && count < MOST_PARAMETERS; count++) {
        Text pair = fuzz_take(&query, '&');
        parameters[count].name = fuzz_take(&pair, '=');
        parameters[count].value = fuzz_copy(pair);
    }
    return count;
}

static void check_frame(const ApiRequest *sent)
{
    Buffer frame = {0};
    frame_begin(&frame, 1, sent->operation, sent->content_type, sent->accept);
    for (size_t i = 0; i < sent->parameter_count; i++)
        frame_add_parameter(&frame, sent->parameters[i].name, sent->parameters[i].value);
    buffer_add(&frame, sent->body.data, sent->body.size);

    Buffer scratch = {0};
    ApiRequest read;
    frame_read_request(fuzz_copy(buffer_text(&frame)), &scratch, &read);
    assert(fuzz_same(read.content_type, sent->content_type) && fuzz_same(read.accept, sent->accept));
    assert(fuzz_same(read.body, sent->body) && read.parameter_count == sent->parameter_count);
    for (size_t i = 0; i < sent->parameter_count; i++)
        assert(fuzz_same(read.parameters[i].name, sent->parameters[i].name) &&
               fuzz_same(read.parameters[i].value, sent->parameters[i].value));
    buffer_free(&scratch);
    buffer_free(&frame);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text rest = {(const char *)data, size};
    ApiParameter parameters[MOST_PARAMETERS];
    ApiRequest request = {.parameters = parameters};
    request.parameter_count = split_query(fuzz_take(&rest, '\n'), parameters);
    request.accept = fuzz_take(&rest, '\n');
    request.content_type = fuzz_take(&rest, '\n');
    Text header = fuzz_take(&rest, '\n');
    fuzz_header(header, fuzz_take(&rest, '\n').data);
    request.body = fuzz_copy(rest);
    check_frame(&request);
    fuzz_each_operation(request);
    fuzz_release();
    return 0;
}
