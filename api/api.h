/* The operations behind both fronts, HTTP and the command line: bytes in, bytes out. */
#pragma once

#include "loop/loop.h"

typedef enum { API_RUN, API_MODELS, API_EXPLORE, API_COMPARE, API_CHECK } ApiOperation;

/* A query parameter or command-line option, already percent-decoded. */
typedef struct {
    Text name;
    Text value;
} ApiParameter;

/* Where the events of a stream go while the run lasts. Each call brings whole events. */
typedef struct {
    void (*send)(void *opaque, Text events);
    void *opaque;
} ApiOutlet;

typedef struct {
    ApiOperation operation;
    Text content_type; /* the header's value, or empty */
    Text accept;       /* the header's value, or empty */
    const ApiParameter *parameters;
    size_t parameter_count;
    Text body;                    /* followed by a NUL */
    const Limits *default_limits; /* NULL to run at the ceilings */
    const ApiOutlet *outlet;      /* NULL if the caller cannot stream */
    bool must_not_wait;           /* answer API_WAITS instead of streaming or running on the real clock */
} ApiRequest;

typedef enum { MEDIA_JSON, MEDIA_TEXT, MEDIA_PROBLEM, MEDIA_XML, MEDIA_EVENTS, MEDIA_COUNT } ApiMedia;

/* How the operation went, in brief. The numbers are the command line's exit statuses. */
typedef enum { RESULT_OK, RESULT_FAILED, RESULT_REFUSED, RESULT_LIMIT, RESULT_UNSUPPORTED } ApiResult;

typedef struct {
    int status; /* HTTP's */
    ApiMedia media;
    Buffer body;
    ApiResult result;
    size_t remarks_size; /* how many bytes at the end of a plain body are not the program's output */
} ApiAnswer;

enum { API_MAX_BODY = 1 << 20, API_WAITS = 202 };

/* Validates the request, runs it in this process and replaces the answer, whose buffer is reused.
 * A request may lower `ceilings` but not raise them. The answer of a stream holds its last events. */
void api_handle(const ApiRequest *request, const Limits *ceilings, ApiAnswer *answer);

/* Replaces the answer with an RFC 9457 problem. */
void api_problem(ApiAnswer *answer, int status, const char *detail_format, ...)
    __attribute__((format(printf, 3, 4)));

/* The value of the Content-Type header. */
const char *api_media_type(ApiMedia media);
