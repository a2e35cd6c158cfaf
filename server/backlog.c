#include "server/backlog.h"

#include "server/frame.h"

#include <string.h>
#include <sys/param.h>

enum { FULL_SIZE = 1 << 16 };

void backlog_add(Backlog *backlog, const ApiAnswer *answer)
{
    bool is_problem = answer->media != MEDIA_EVENTS;
    if (is_problem)
        buffer_add_string(&backlog->events, "event: problem\ndata: ");
    buffer_add(&backlog->events, answer->body.data, answer->body.size);
    if (is_problem)
        buffer_add_string(&backlog->events, "\n");
    backlog->is_open = true;
    backlog->has_ended = answer->status != FRAME_PART;
}

bool backlog_is_full(const Backlog *backlog)
{
    return backlog->events.size >= FULL_SIZE;
}

size_t backlog_take(Backlog *backlog, char *into, size_t most)
{
    size_t size = MIN(most, backlog->events.size - backlog->taken);
    memcpy(into, backlog->events.data + backlog->taken, size);
    backlog->taken += size;
    if (backlog->taken == backlog->events.size)
        backlog->taken = backlog->events.size = 0;
    return size;
}

void backlog_free(Backlog *backlog)
{
    buffer_free(&backlog->events);
    *backlog = (Backlog){0};
}
