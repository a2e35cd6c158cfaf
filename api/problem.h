/* RFC 9457 problems. api.h declares the general one. */
#pragma once

#include "api/api.h"

enum { HTTP_OK = 200, HTTP_BAD_REQUEST = 400, HTTP_UNPROCESSABLE = 422, MAX_QUOTED = 80 };

/* The two arguments of "%.*s" that quote the start of a user's text. */
#define QUOTED(text) \
    (int)((text).size < MAX_QUOTED ? (text).size : MAX_QUOTED), (text).size ? (text).data : ""

/* Answers 400, and is false so that a validator can return it. */
#define REFUSE(answer, ...) (api_problem(answer, HTTP_BAD_REQUEST, __VA_ARGS__), false)

/* Answers 422 for an outcome whose status is STATUS_SYNTAX_ERROR. */
void problem_syntax_error(ApiAnswer *answer, const Outcome *outcome);
