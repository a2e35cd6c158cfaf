/* The page's network: a static server on a loopback origin that holds `files`, and no other host. */
#pragma once

#include "loop/browser/page.h"

#define NETWORK_ORIGIN "http://127.0.0.1:8000"
#define NETWORK_PAGE_URL NETWORK_ORIGIN "/"

typedef enum { RESOURCE_FOUND, RESOURCE_MISSING, RESOURCE_UNREACHABLE, RESOURCE_BAD_URL } ResourceState;

typedef struct {
    ResourceState state;
    char *url;               /* absolute, in the arena; NULL for a bad one */
    const ProgramFile *file; /* if it is found */
    bool is_page;            /* the URL is the page's own, which is no file */
    const char *type;        /* the content type, by the name's extension */
} Resource;

/* What the server has for `url`, which may be relative to the absolute `base`, or to the page if that is
 * NULL. A query selects a file whose name has it, and is otherwise ignored. Refuses data: and blob: URLs. */
Resource network_resolve(Run *run, Text url, const char *base);

/* The kind of the tasks below. Two of them can run in either order, so expect a request's next stage only
 * when the last has run. queues_cancel() takes one back. */
#define NETWORK_TASK(phase_name, function)                                                           \
    {                                                                                                \
        .source = SOURCE_REPLY, .rank = RANK_NORMAL, .phase = (phase_name), .waiting_name = "reply", \
        .perform = (function)                                                                        \
    }

/* Queues the task when the reply to a request that is sent now arrives: at any moment within the timing
 * assumption, and typically after some milliseconds, in the order of the requests. */
void network_expect(Page *page, Task *task);

/* The same for a later stage of a reply, which typically takes that long. */
void network_expect_after(Page *page, Task *task, Nanos typical);

/* Queues the task now. */
void network_post(Page *page, Task *task);
