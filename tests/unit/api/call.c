#include "tests/unit/api/call.h"

#include <string.h>

enum { MAX_PARAMETERS = 8 };

static size_t split_query(const char *query, ApiParameter *parameters)
{
    size_t count = 0;
    while (query && *query) {
        size_t size = strcspn(query, "&");
        size_t name = strcspn(query, "=&");
        size_t value = name + (name < size);
        parameters[count++] = (ApiParameter){{query, name}, {query + value, size - value}};
        query += size + (query[size] == '&');
    }
    return count;
}

Reply call(Call request)
{
    static ApiAnswer answer;
    static json_t *json;
    ApiParameter parameters[MAX_PARAMETERS];
    ApiRequest input = {
        .operation = request.operation,
        .content_type = request.type ? text_of(request.type) : (Text){0},
        .parameters = parameters,
        .parameter_count = split_query(request.query, parameters),
        .body = text_of(request.body ? request.body : ""),
    };
    api_handle(&input, &DEFAULT_LIMITS, &answer);
    const char *text = buffer_text(&answer.body).data;
    json_decref(json);
    json =
        answer.media == MEDIA_TEXT ? NULL : json_loads(text, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    cr_assert(json || answer.media == MEDIA_TEXT, "not JSON: %s", text);
    return (Reply){answer.status, answer.media, text, json};
}

Reply post_json(const char *body)
{
    return call((Call){.type = "application/json", .body = body});
}

void expect_contains(const char *text, const char *part)
{
    cr_expect(text && strstr(text, part), "no <%s> in <%s>", part, text ? text : "");
}

void expect_refusal(Reply reply, const char *part)
{
    cr_expect(reply.status == 400 && reply.media == MEDIA_PROBLEM, "not refused for <%s>: %s", part,
              reply.text);
    expect_contains(json_string_value(json_object_get(reply.json, "detail")), part);
}

void expect_member(Reply reply, const char *key, const char *expected)
{
    json_t *wanted = json_loads(expected, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    cr_expect(reply.status == 200 && json_equal(json_object_get(reply.json, key), wanted),
              "%s is not %s in %s", key, expected, reply.text);
    json_decref(wanted);
}
