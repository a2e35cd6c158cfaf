/* The poll phase, and the watchers that it serves: message ports and descriptors. JavaScript has each
 * function that takes a watcher in 'native:poll'. */
#pragma once

#include "loop/node/node.h"

typedef struct Watcher Watcher;

/* A port shares the descriptor of the thread pool. Ports are served after the pool, in order of creation.
 * `serve` is called as an outermost call, once for any number of signals. A new watcher is unref'd. */
Watcher *poll_watch_port(Node *node, JSValueConst serve);
void poll_signal(Node *node, Watcher *port);

/* A descriptor is served by each poll at whose start it has an event that it wants. Events are bits of the
 * owner's choosing, and `serve` is passed those that came. Descriptors are served in the order of epoll. */
Watcher *poll_watch_descriptor(Node *node, JSValueConst serve);
void poll_want(Node *node, Watcher *descriptor, uint32_t events);
void poll_set_ready(Node *node, Watcher *descriptor, uint32_t events);

/* From now on a poll serves this descriptor after all others, as libuv does its signal pipe. It must never be
 * unwatched. */
void poll_serve_last(Node *node, Watcher *descriptor);

/* Whether the watcher keeps the loop alive. */
void poll_set_ref(Node *node, Watcher *watcher, bool is_refed);

/* Frees the watcher, which is not served again, not even by the current poll. */
void poll_unwatch(Node *node, Watcher *watcher);

void poll_install(Node *node);

/* Whether each sleep is followed by a look at the requests that an http server is waiting for. */
void poll_watch_expiry(Node *node, bool watches);

/* How many watchers keep the loop alive. */
size_t poll_ref_count(const Node *node);

/* Whether a watcher is still to be served, by this poll or the next. */
bool poll_has_ready(const Node *node);

/* One poll. If it `may_block` and nothing is ready, it sleeps until a job has finished or until `timeout`,
 * which may be NULL. Ends the run if nothing could ever wake it. */
void poll_run_phase(Node *node, bool may_block, const Moment *timeout);

/* 'native:poll' */
void poll_fill_module(Run *run, JSValueConst exports);
