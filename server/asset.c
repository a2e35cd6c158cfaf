#include "server/asset.h"

#include <string.h>

static const char POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

void asset_accept(ApiAnswer *answer)
{
    answer->status = MHD_HTTP_OK;
}

int asset_status(const Asset *asset, Text if_none_match)
{
    bool known = text_equals(if_none_match, "*") || strstr(if_none_match.data, asset->etag);
    return known ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}

struct MHD_Response *asset_response(const Asset *asset)
{
    struct MHD_Response *response = MHD_create_response_from_buffer(
        asset->content.size, (void *)asset->content.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return NULL;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, asset->content_type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, asset->etag);
    /* The paths stay the same from release to release, so a browser must ask each time. */
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
    MHD_add_response_header(response, "Content-Security-Policy", POLICY);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    return response;
}
