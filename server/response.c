#include "server/response.h"

#include "server/asset.h"
#include "server/cors.h"

enum { STREAM_BLOCK = 1 << 15 };

static enum MHD_Result queue(Exchange *exchange, int status, struct MHD_Response *response)
{
    exchange->visit.status = status;
    visit_add_headers(&exchange->visit, response);
    cors_add_headers(exchange->commons->visits.options->cors_origins, exchange->visit.connection, status,
                     response);
    enum MHD_Result result = MHD_queue_response(exchange->visit.connection, (unsigned)status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result respond_with_asset(Exchange *exchange, const Asset *asset)
{
    struct MHD_Response *response = asset_response(asset);
    int status = asset_status(asset, visit_header(&exchange->visit, MHD_HTTP_HEADER_IF_NONE_MATCH));
    return response ? queue(exchange, status, response) : MHD_NO;
}

static ssize_t read_events(void *opaque, uint64_t position, char *into, size_t most)
{
    Exchange *exchange = opaque;
    exchange->commons->progressed = true;
    size_t size = backlog_take(&exchange->backlog, into, most);
    if (exchange->live && exchange->job.is_full && !backlog_is_full(&exchange->backlog)) {
        exchange->job.is_full = false;
        live_continue(exchange->live);
    }
    if (!size && exchange->backlog.has_ended)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (!size)
        exchange_suspend(exchange);
    return (ssize_t)size;
}

static void add_headers(const Exchange *exchange, const ApiAnswer *answer, struct MHD_Response *response)
{
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, api_media_type(answer->media));
    if (answer->media == MEDIA_TEXT)
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (answer->media == MEDIA_EVENTS) {
        MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
        MHD_add_response_header(response, "X-Accel-Buffering", "no");
    }
    if (answer->status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, route_allow(exchange->route));
    if (answer->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, "1");
}

enum MHD_Result response_send(Exchange *exchange)
{
    static const ApiAnswer STREAM = {.status = MHD_HTTP_OK, .media = MEDIA_EVENTS};
    const ApiAnswer *answer = exchange->backlog.is_open ? &STREAM : &exchange->job.answer;
    if (answer->status == MHD_HTTP_OK && exchange->route->asset)
        return respond_with_asset(exchange, exchange->route->asset);
    struct MHD_Response *response =
        exchange->backlog.is_open
            ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, read_events, exchange, NULL)
            : MHD_create_response_from_buffer(answer->body.size, answer->body.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    add_headers(exchange, answer, response);
    return queue(exchange, answer->status, response);
}
