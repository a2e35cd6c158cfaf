/* A request, validated: what every operation starts from. */
#pragma once

#include "api/value.h"

typedef enum { FORMAT_JSON, FORMAT_TEXT, FORMAT_PLAIN, FORMAT_COUNT } Format;

/* A program while it is put together. Texts point into the request's body, its JSON and `strings`. */
typedef struct {
    Text source; /* NULL data if none was given */
    Text name;   /* empty if none was given */
    SourceSyntax syntax;
    Buffer html;
    Buffer files;  /* of ProgramFile */
    Buffer events; /* of UserEvent */
    Buffer lowered;
    json_t *strings;
} Draft;

typedef struct {
    ApiOperation operation;
    Format format;
    RunOptions options;
    bool names_model;
    const Limits *ceilings;
    Draft draft;
    Value root;
    Value tasks; /* lowered only once the model is known */
} Request;

/* False once a problem has been answered. Call request_free either way. */
bool request_read(Request *request, const ApiRequest *input, const Limits *ceilings, ApiAnswer *answer);

/* The program to run under the request's model, valid until request_free. False once a problem has been
 * answered. */
bool request_program(Request *request, Program *program);

void request_free(Request *request);

/* Whether the text, which a NUL follows, is JSON that was mistaken for a program. */
bool request_is_json(Text text);

/* A copy of valid UTF-8, with a NUL after it, that lasts as long as the draft. */
Text draft_keep(Draft *draft, const char *string);
