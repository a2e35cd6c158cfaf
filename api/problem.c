#include "api/problem.h"

#include "api/utf8.h"
#include "api/writer.h"
#include "loop/count.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_DETAIL = 1024, MAX_MESSAGE = 400 };

static const char *title_of(int status)
{
    static const struct {
        int status;
        const char *title;
    } titles[] = {
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {413, "Content Too Large"},
        {414, "URI Too Long"},
        {415, "Unsupported Media Type"},
        {422, "Unprocessable Content"},
        {429, "Too Many Requests"},
        {500, "Internal Server Error"},
        {503, "Service Unavailable"},
        {504, "Gateway Timeout"},
    };
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (titles[i].status == status)
            return titles[i].title;
    return "Error";
}

/* A detail quotes paths and queries, which may hold any bytes, and may cut a character in two. */
static Text mend_encoding(char *detail)
{
    size_t size = strlen(detail);
    for (size_t at = 0; (at += utf8_valid_size((Text){detail + at, size - at})) < size;)
        detail[at] = '?';
    return (Text){detail, size};
}

void api_problem(ApiAnswer *answer, int status, const char *detail_format, ...)
{
    char detail[MAX_DETAIL];
    va_list arguments;
    va_start(arguments, detail_format);
    (void)vsnprintf(detail, sizeof detail, detail_format, arguments);
    va_end(arguments);

    *answer =
        (ApiAnswer){.status = status, .media = MEDIA_PROBLEM, .body = answer->body, .result = RESULT_REFUSED};
    answer->body.size = 0;
    buffer_printf(&answer->body,
                  "{\"type\":\"about:blank\",\"title\":\"%s\",\"status\":%d,\"detail\":", title_of(status),
                  status);
    write_string(&answer->body, mend_encoding(detail));
    WRITE(&answer->body, "}\n");
}

void problem_syntax_error(ApiAnswer *answer, const Outcome *outcome)
{
    const Report *error = &outcome->errors[outcome->error_count - 1];
    Position at = error->position;
    Text name = outcome_text(outcome, error->name);
    Text message = outcome_text(outcome, error->message);
    Text hint = outcome_text(outcome, error->hint);
    api_problem(answer, HTTP_UNPROCESSABLE, "%.*s at line %u, column %u: %.*s%s%.*s", QUOTED(name), at.line,
                at.column, (int)(message.size < MAX_MESSAGE ? message.size : MAX_MESSAGE), message.data,
                hint.size ? ". " : "", (int)hint.size, hint.data);
    answer->body.size -= strlen("}\n");
    buffer_printf(&answer->body, ",\"line\":%u,\"column\":%u}\n", at.line, at.column);
}
