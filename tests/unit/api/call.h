/* Calls api_handle as a front would. Results last until the next call. */
#pragma once

#include "api/api.h"

#include <criterion/criterion.h>
#include <jansson.h>

/* JSON without the backslashes: JSON({"a": 1}) */
#define JSON(...) #__VA_ARGS__

typedef struct {
    ApiOperation operation;
    const char *type;
    const char *query; /* "a=1&b=2", not percent-encoded */
    const char *body;
} Call;

typedef struct {
    int status;
    ApiMedia media;
    const char *text;
    json_t *json; /* NULL for an answer in text */
} Reply;

Reply call(Call request);
Reply post_json(const char *body);

void expect_contains(const char *text, const char *part);

/* Expects a 400 whose detail holds `part`. */
void expect_refusal(Reply reply, const char *part);

/* Expects a 200 whose member `key` equals the JSON `expected`. */
void expect_member(Reply reply, const char *key, const char *expected);
