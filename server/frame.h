/* The bytes that pass between the daemon and a worker. Both are one binary, so numbers are native. */
#pragma once

#include "api/api.h"

enum {
    FRAME_MAX_FIELDS = 1 << 16, /* all of a request but its body */
    FRAME_MAX_REQUEST = FRAME_MAX_FIELDS + API_MAX_BODY,
    FRAME_MAX_ANSWER = 1 << 30,
    FRAME_PART = 206, /* the status of an answer that holds events of a stream, and that others follow */
};

/* A request frame is built in order: frame_begin, frame_add_parameter for each parameter, then the
 * body with buffer_add. frame_begin replaces what the buffer held. */
void frame_begin(Buffer *frame, uint32_t id, ApiOperation operation, Text content_type, Text accept);
void frame_add_parameter(Buffer *frame, Text name, Text value);

/* Lets the request wait and stream. Without this, one that would is answered with API_WAITS. */
void frame_make_live(Buffer *frame);

/* Reads a frame that the daemon built and that a NUL follows, and returns its id. The request points
 * into the frame and into `parameters`, an empty buffer that serves as scratch space. */
uint32_t frame_read_request(Text frame, Buffer *parameters, ApiRequest *request);

/* An answer frame is this head, then `size` bytes of body. */
typedef struct {
    uint32_t id; /* the request's */
    uint32_t status;
    uint32_t media;
    uint32_t size;
    uint32_t hit_limit; /* nonzero if a limit ended the run; only counted */
} AnswerHead;

/* Whether a head that came from a worker may be passed on as the answer to request `id`. Only a live
 * request is answered in parts, and only another is handed back. */
bool frame_answers(const AnswerHead *head, uint32_t id, bool is_live);
