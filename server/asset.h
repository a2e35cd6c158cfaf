/* The files that the daemon serves from its own executable. cmake/assets.cmake lists them. */
#pragma once

#include "server/routes.h"

#include <microhttpd.h>

struct Asset {
    const char *content_type;
    const char *etag; /* with its quotes */
    Text content;
};

/* A route for each file, and then one without a path. */
extern const Route ASSET_ROUTES[];

/* Sets the status of a request for a file. The body is left out: asset_response lends it. */
void asset_accept(ApiAnswer *answer);

/* 304 if the value of If-None-Match, which is followed by a NUL, names this file. Otherwise 200. */
int asset_status(const Asset *asset, Text if_none_match);

/* The file with its headers, or NULL if memory ran out. */
struct MHD_Response *asset_response(const Asset *asset);
