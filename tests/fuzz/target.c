#include "tests/fuzz/target.h"

#include "api/utf8.h"

#include <assert.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static Buffer copies;

Text fuzz_copy(Text text)
{
    char *copy = calloc(text.size + 1, 1);
    assert(copy);
    buffer_add(&copies, (const void *)&copy, sizeof copy);
    return (Text){memcpy(copy, text.data, text.size), text.size};
}

void fuzz_release(void)
{
    for (size_t i = 0; i < copies.size / sizeof(char *); i++)
        free(((char **)copies.data)[i]);
    buffer_free(&copies);
}

Text fuzz_take(Text *rest, char separator)
{
    const char *end = memchr(rest->data, separator, rest->size);
    Text part = {rest->data, end ? (size_t)(end - rest->data) : rest->size};
    size_t taken = part.size + (end != NULL);
    *rest = (Text){rest->data + taken, rest->size - taken};
    return fuzz_copy(part);
}

bool fuzz_same(Text a, Text b)
{
    return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

static void check_json(const ApiAnswer *answer)
{
    json_t *json =
        json_loadb(answer->body.data, answer->body.size, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    assert(json);
    if (answer->media == MEDIA_PROBLEM) {
        assert(json_integer_value(json_object_get(json, "status")) == answer->status);
        assert(json_string_length(json_object_get(json, "detail")));
    }
    json_decref(json);
}

static void discard_events(void *opaque, Text events)
{
}

void fuzz_request(ApiRequest request)
{
    ApiAnswer answer = {0};
    request.outlet = &(ApiOutlet){discard_events, NULL};
    api_handle(&request, &DEFAULT_LIMITS, &answer);
    assert(answer.status == 200 || answer.status == 400 || answer.status == 422);
    assert((answer.status == 400) == (answer.media == MEDIA_PROBLEM));
    assert(!utf8_fault(buffer_text(&answer.body)));
    if (answer.media == MEDIA_JSON || answer.media == MEDIA_PROBLEM)
        check_json(&answer);
    buffer_free(&answer.body);
}

void fuzz_each_operation(ApiRequest request)
{
    static const ApiOperation OPERATIONS[] = {API_RUN, API_EXPLORE, API_COMPARE, API_CHECK};
    for (size_t i = 0; i < sizeof OPERATIONS / sizeof *OPERATIONS; i++) {
        request.operation = OPERATIONS[i];
        fuzz_request(request);
    }
}

/* The daemon's complaints would bury libFuzzer's report. */
void __wrap_warnx(const char *format, ...)
{
}
