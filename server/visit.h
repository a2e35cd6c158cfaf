/* A connection as the operator sees it: who the client is, whether it may ask, how long it may take, and the
 * record of each of its requests. */
#pragma once

#include "server/options.h"
#include "server/rate.h"
#include "server/routes.h"

#include <event2/event.h>
#include <microhttpd.h>

/* Longer than the minute for which common proxies keep a connection. */
enum { IDLE_SECONDS = 75 };

/* What all visits share. */
typedef struct {
    struct event_base *base;
    const ServeOptions *options;
    bool checks_host;
    bool is_draining; /* the loop ends once no visit is busy */
    uint32_t busy;
    Buffer line;
    Rate rate;
} Visits;

typedef struct {
    Visits *visits;
    struct MHD_Connection *connection;
    struct event *deadline;
    struct in6_addr client;
    char client_name[INET6_ADDRSTRLEN];
    bool is_busy; /* with a request, or its first is still to come */
    /* The rest is of the current request. */
    int64_t began_us;
    bool query_is_refused;
    const char *method;
    uint32_t retry_seconds;
    int status; /* set by whoever answers */
} Visit;

/* `visits` is zeroed before, and freed after its last visit has closed. */
void visits_init(Visits *visits, struct event_base *base, const ServeOptions *options, bool on_loopback);
void visits_free(Visits *visits);

void visit_open(Visit *visit, Visits *visits, struct MHD_Connection *connection);
void visit_close(Visit *visit);

int visit_socket(const Visit *visit);

/* A request header's value, or empty. */
Text visit_header(const Visit *visit, const char *name);

/* The request line has arrived, and libmicrohttpd is about to parse the query of `target`. */
void visit_begin(Visit *visit, const char *target);

/* Whether the daemon takes a request with this head at all. If not, puts a problem in `answer`. */
bool visit_accepts(Visit *visit, const char *method, ApiAnswer *answer);

/* Whether the client may use a guarded route now. If not, puts a problem in `answer`. */
bool visit_admits(Visit *visit, ApiAnswer *answer);

/* The client's time to send or to read runs only between these two. */
void visit_await_client(Visit *visit);
void visit_await_worker(Visit *visit);

/* Adds the headers that go with a refusal, or with draining. */
void visit_add_headers(const Visit *visit, struct MHD_Response *response);

/* Counts and logs the request, answered or not. `route` may be NULL. */
void visit_end(Visit *visit, const Route *route, size_t body_size);

/* Ends the loop as soon as no visit is busy. */
void visits_drain(Visits *visits);
