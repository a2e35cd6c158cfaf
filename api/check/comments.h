/* Expectations that a program carries in its line comments: Output, Before, Deterministic, Exit code, Models.
 */
#pragma once

#include "loop/buffer.h"

#include <jansson.h>

typedef struct {
    json_t *expect;    /* as the request's field, and as yet unchecked; empty if there are none */
    Text models;       /* NULL data if there is no such comment */
    Text output_block; /* the whole lines of the Output comment, within the source; or NULL data */
    Text exit_code_line;
    size_t first_line; /* of the first expectation, from 1 */
    const char *fault; /* NULL, or the rest of a sentence about the comment at `fault_line` */
    size_t fault_line;
} Comments;

/* Release `expect` with json_decref. */
Comments comments_read(Text source);

/* Appends the source with its Output and Exit code comments replaced, or added at its end. */
void comments_update(Buffer *out, Text source, const json_t *output, int exit_code);
