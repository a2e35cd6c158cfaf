/* The table of HTTP routes. */
#pragma once

#include "api/api.h"

typedef struct Asset Asset;

typedef struct {
    const char *path;
    const char *method;                     /* a route for GET also takes HEAD */
    void (*answer_here)(ApiAnswer *answer); /* the daemon's own answer; NULL if a worker answers */
    ApiOperation operation;                 /* what that worker does */
    const Asset *asset;                     /* the file at this path, or NULL */
} Route;

/* The route with this path. If there is none, puts a 404 problem in `answer` and returns NULL. */
const Route *route_find(const char *path, ApiAnswer *answer);

/* Whether the route takes the method. If not, puts a 405 problem in `answer`. */
bool route_takes(const Route *route, const char *method, ApiAnswer *answer);

/* The value of the Allow header. */
const char *route_allow(const Route *route);
