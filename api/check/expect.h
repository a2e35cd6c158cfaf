/* What a program is expected to do in every order. */
#pragma once

#include "api/value.h"

/* The JSON is borrowed. A member that is NULL expects nothing. */
typedef struct {
    json_t *output; /* of strings */
    json_t *before; /* of arrays of strings */
    json_t *deterministic;
    json_t *exit_code;
} Expectations;

/* False once a problem has been answered. */
bool expect_read(const Value *value, Expectations *expectations);

/* Whether the outcome breaks `output`, `before` or `exitCode`. If so, appends a sentence to `reason`. A run
 * that was cut short breaks only what it has already contradicted. */
bool expect_is_broken(const Expectations *expectations, const Outcome *outcome, Buffer *reason);

static inline Text text_of_json(const json_t *string)
{
    return (Text){json_string_value(string), json_string_length(string)};
}
