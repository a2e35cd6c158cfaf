/* The table of HTTP routes. */
#pragma once

#include "api/api.h"

typedef struct Asset Asset;

typedef struct {
    const char *path;
    const char *method;                     /* a route for GET also takes HEAD */
    void (*answer_here)(ApiAnswer *answer); /* the daemon's own answer; NULL if a worker answers */
    const Asset *asset;                     /* the file at this path, or NULL */
    ApiOperation operation;                 /* what a worker does for it */
    bool is_probe;                          /* tells whether to send the daemon requests */
} Route;

/* The route with this path. If there is none, puts a 404 problem in `answer` and returns NULL. */
const Route *route_find(const char *path, ApiAnswer *answer);

/* Whether the route takes the method. If not, puts a 405 problem in `answer`. */
bool route_takes(const Route *route, const char *method, ApiAnswer *answer);

/* Whether the token and the rate limit apply. */
bool route_is_guarded(const Route *route);

/* For metrics and the log: one of a few constant strings. `route` may be NULL. */
const char *route_name(const Route *route);

/* The value of the Allow header. */
const char *route_allow(const Route *route);
