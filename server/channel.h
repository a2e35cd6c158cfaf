/* The link between the daemon and one worker: memory that only those two share, and a socket that
 * carries nothing but wake-ups. Requests lie in slots, where the daemon can take back those that the
 * worker has not started. Answers flow through a ring of bytes, so they may have any size.
 *
 * The daemon's side keeps its own counts and bounds each number that it reads from the shared memory,
 * because the worker can write anything there. */
#pragma once

#include "server/frame.h"

enum {
    CHANNEL_SLOTS = 16,
    CHANNEL_RING_SIZE = 1 << 17,
    KEPT_BUFFER_SIZE = 1 << 16, /* a buffer that grew past this goes back to the system after use */
};

typedef struct ChannelMemory ChannelMemory;

/* One side's view. */
typedef struct {
    ChannelMemory *memory;
    int socket;
    uint32_t first;            /* the slot of the oldest request without an answer */
    uint32_t position;         /* bytes of answers that this side has read, or written */
    uint32_t count;            /* daemon: requests without an answer */
    bool large[CHANNEL_SLOTS]; /* daemon: the slot holds more than KEPT_BUFFER_SIZE */
    bool has_news;             /* worker: the daemon has yet to be told of something */
} Channel;

/* The descriptors that a worker needs to attach. */
typedef struct {
    int socket;
    int memory;
} ChannelEnds;

/* Frees either side. */
void channel_close(Channel *channel);

/* The daemon's side, which never blocks. */

/* On success the caller owns `ends`. On failure errno says why. */
bool channel_create(Channel *channel, const Limits *ceilings, ChannelEnds *ends);

/* Copies a request frame of under FRAME_MAX_REQUEST bytes into the next slot, which must be free. */
void channel_offer(Channel *channel, Text frame);

/* Takes back the requests that the worker has not started, newest first, until `keep` requests remain. */
void channel_recall(Channel *channel, uint32_t keep);

/* Moves answer bytes to `into` until that holds `size` bytes. Returns whether it does. */
bool channel_read(Channel *channel, Buffer *into, size_t size);

/* Frees the slot of the oldest request, once its answer is read. */
void channel_retire(Channel *channel);

/* Wakes the worker if it sleeps and what it waits for is there. Call after offering or reading. */
void channel_wake(Channel *channel);

/* Consumes the worker's wake-ups. Returns false once the worker is gone. */
bool channel_hear(Channel *channel);

/* The worker's side, which blocks. A false result means that the daemon is gone. */

/* Takes ownership of `ends`. On failure errno says why. */
bool channel_attach(Channel *channel, ChannelEnds ends, Limits *ceilings);

/* Waits for the next request frame, which a NUL follows and which is valid until it is answered.
 * The daemon is woken only when there is none: once at the start, then once for each batch. */
bool channel_take(Channel *channel, Text *frame);

bool channel_write(Channel *channel, const void *data, size_t size);

/* Wakes the daemon now if something has been written. */
void channel_flush(Channel *channel);
