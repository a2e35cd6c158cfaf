#include "server/cors.h"

#include "api/media.h"

#include <err.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_origin(Text entry)
{
    char *text = strndup(entry.data, entry.size);
    if (!text)
        abort();
    bool valid = !fnmatch("+([a-zA-Z0-9+.-])://+([][a-zA-Z0-9._:-])", text, FNM_EXTMATCH);
    free(text);
    return valid;
}

bool cors_check_origins(const char *origins)
{
    for (Text list = text_of(origins); list.size;) {
        Text entry = media_take_item(&list, ',');
        if (!text_equals(entry, "*") && !is_origin(entry)) {
            warnx("--cors-origin (TICKD_CORS_ORIGIN) takes * or origins such as https://example.com:8443, "
                  "with no path or final slash, not \"%.*s\"",
                  (int)entry.size, entry.data);
            return false;
        }
    }
    return true;
}

static const char *origin_of(struct MHD_Connection *connection)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_ORIGIN);
}

/* The value of Access-Control-Allow-Origin, or NULL. */
static const char *grant(const char *origins, const char *origin)
{
    for (Text list = text_of(origins); list.size;) {
        Text entry = media_take_item(&list, ',');
        if (text_equals(entry, "*"))
            return "*";
        if (origin && strlen(origin) == entry.size && !strncasecmp(origin, entry.data, entry.size))
            return origin;
    }
    return NULL;
}

/* The path and method are not judged here, so that the page gets to read the 404 or 405 that follows. */
bool cors_answer_preflight(const char *origins, struct MHD_Connection *connection, const char *method,
                           ApiAnswer *answer)
{
    if (strcmp(method, MHD_HTTP_METHOD_OPTIONS) != 0 || !origin_of(connection) ||
        !MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Access-Control-Request-Method"))
        return false;
    *answer = (ApiAnswer){.status = MHD_HTTP_NO_CONTENT, .media = MEDIA_TEXT, .body = answer->body};
    answer->body.size = 0;
    if (!grant(origins, origin_of(connection)))
        api_problem(answer, 403, "Pages of this origin may not call the daemon. Name it in --cors-origin.");
    return true;
}

void cors_add_headers(const char *origins, struct MHD_Connection *connection, int status,
                      struct MHD_Response *response)
{
    if (!*origins)
        return;
    MHD_add_response_header(response, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ORIGIN);
    const char *granted = grant(origins, origin_of(connection));
    if (!granted)
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", granted);
    if (status == MHD_HTTP_NO_CONTENT) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST");
        MHD_add_response_header(response, "Access-Control-Allow-Headers", "Authorization, Content-Type");
        MHD_add_response_header(response, "Access-Control-Max-Age", "600");
    } else {
        MHD_add_response_header(response, "Access-Control-Expose-Headers", "Allow, Retry-After");
    }
}
