#include "tests/fuzz/target.h"

#include <assert.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

Text fuzz_text(const uint8_t *data, size_t size)
{
    static char *copy;
    free(copy);
    copy = calloc(size + 1, 1);
    assert(copy);
    return (Text){memcpy(copy, data, size), size};
}

void fuzz_request(ApiRequest request)
{
    static const Limits CEILINGS = {
        .cpu_ms = 100, .memory_mb = 16, .callbacks = 1000, .log_lines = 100, .orderings = 20, .wall_ms = 100};
    ApiAnswer answer = {0};
    request.must_not_wait = true;
    api_handle(&request, &CEILINGS, &answer);
    assert(answer.status >= 200 && answer.status < 500);
    if (answer.status != API_WAITS && (answer.media == MEDIA_JSON || answer.media == MEDIA_PROBLEM)) {
        json_t *json = json_loadb(answer.body.data, answer.body.size, JSON_ALLOW_NUL, NULL);
        assert(json);
        json_decref(json);
    }
    buffer_free(&answer.body);
}
