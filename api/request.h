/* A request, validated: what every operation starts from. */
#pragma once

#include "api/value.h"

#include <time.h>

typedef enum {
    FORMAT_JSON,
    FORMAT_TEXT,
    FORMAT_PLAIN,
    FORMAT_CHROME_TRACE,
    FORMAT_TAP,
    FORMAT_JUNIT,
    FORMAT_GITHUB
} Format;

/* A program while it is put together. Texts point into the request's body, its JSON and `strings`. */
typedef struct {
    Text source; /* NULL data if none was given */
    Text name;   /* empty if none was given */
    SourceSyntax syntax;
    Buffer html;
    Buffer files;  /* of ProgramFile */
    Buffer events; /* of UserEvent */
    Buffer lowered;
    bool is_lowered; /* and then the sizes that `html` and `events` had before */
    size_t own_html_size;
    size_t own_events_size;
    json_t *strings;
} Draft;

typedef struct {
    ApiOperation operation;
    Format format;
    RunOptions options;
    const Limits *ceilings;
    const ApiOutlet *outlet; /* NULL unless the answer is a stream */
    bool must_not_wait;
    bool names_clock;
    Draft draft;
    Text token;                       /* of `schedule`; NULL data if none was given */
    const Model *models[MODEL_COUNT]; /* of `models`, or of `model` */
    size_t model_count;
    Value expect;
    bool is_strict;
    clock_t started;
    Value root;
    Value tasks; /* lowered only once the model is known */
} Request;

/* False once a problem has been answered. Call request_free either way. */
bool request_read(Request *request, const ApiRequest *input, const Limits *ceilings, ApiAnswer *answer);

/* The program to run under the request's model, valid until request_free. False once a problem has been
 * answered. */
bool request_program(Request *request, Program *program);

/* Turns to the next of `models`, with its share of the processor time that is left, as request_program. */
bool request_program_for(Request *request, size_t model_index, Program *program, RunOptions *options);

/* The processor time that is left of the request's limit: at least 1 ms. */
uint32_t request_cpu_ms_left(const Request *request);

void request_free(Request *request);

/* Whether the text, which a NUL follows, is JSON that was mistaken for a program. */
bool request_is_json(Text text);

/* A copy of valid UTF-8, with a NUL after it, that lasts as long as the draft. */
Text draft_keep(Draft *draft, const char *string);
