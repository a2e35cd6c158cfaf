/* libmicrohttpd, driven by the daemon's libevent loop. */
#pragma once

#include "server/options.h"
#include "server/pool.h"

typedef struct Http Http;

/* Serves the routes on a listening socket, which it takes. `options` must outlive the server. On failure,
 * says so and returns NULL. */
Http *http_start(struct event_base *base, int listener, Pool *pool, const ServeOptions *options);

/* Closes the listening socket, and ends the loop once every request has its answer. */
void http_drain(Http *http);

/* Ends the live runs, sends the answers that are ready, closes every connection and frees the server. The
 * pool must have stopped, so that no connection waits for it. */
void http_stop(Http *http);
