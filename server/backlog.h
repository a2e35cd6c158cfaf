/* The events of a stream that have left its worker and have yet to reach its client. */
#pragma once

#include "api/api.h"

/* A zeroed Backlog belongs to no stream. */
typedef struct {
    Buffer events;
    size_t taken;
    bool is_open;
    bool has_ended;
} Backlog;

/* Adds a part of the stream, or its last answer. A problem becomes a `problem` event. */
void backlog_add(Backlog *backlog, const ApiAnswer *answer);

/* Whether the worker should wait for the client. */
bool backlog_is_full(const Backlog *backlog);

/* Moves up to `most` bytes to `into`, and returns how many. */
size_t backlog_take(Backlog *backlog, char *into, size_t most);

/* Leaves it zeroed. */
void backlog_free(Backlog *backlog);
