/* Cross-origin resource sharing. `origins` is a comma-separated list; an empty one turns it off. */
#pragma once

#include "api/api.h"

#include <microhttpd.h>

/* Whether each entry is "*" or an origin as a browser sends it. If not, says so on standard error. */
bool cors_check_origins(const char *origins);

/* If the request is a preflight, answers it with 204 or a 403 problem and returns true. */
bool cors_answer_preflight(const char *origins, struct MHD_Connection *connection, const char *method,
                           ApiAnswer *answer);

/* Adds the headers that let a page of a listed origin read the answer. */
void cors_add_headers(const char *origins, struct MHD_Connection *connection, int status,
                      struct MHD_Response *response);
