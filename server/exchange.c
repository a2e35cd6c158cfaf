#include "server/exchange.h"

#include "server/channel.h"
#include "server/cors.h"
#include "server/linger.h"
#include "server/metrics.h"
#include "server/response.h"

#include <stdlib.h>
#include <string.h>

/* libmicrohttpd cannot answer in the middle of a chunked body, so one that is too large is read to its
 * end. Past this size, the connection is dropped instead. */
enum { MAX_DISCARDED = 64 * API_MAX_BODY };

static void refuse_body(Exchange *exchange)
{
    metrics.hits[HIT_BODY]++;
    api_problem(&exchange->job.answer, 413, "The body is larger than %d bytes. Send a smaller program.",
                API_MAX_BODY);
    exchange->has_answer = true;
}

static enum MHD_Result add_parameter(void *frame, enum MHD_ValueKind kind, const char *name, size_t name_size,
                                     const char *value, size_t value_size)
{
    /* A stray "&" is no parameter. */
    if (name_size || value_size)
        frame_add_parameter(frame, (Text){name, name_size}, (Text){value, value_size});
    return MHD_YES;
}

static void begin_frame(Exchange *exchange)
{
    Job *job = &exchange->job;
    job->id = ++exchange->commons->last_id;
    job->lost_workers = 0;
    frame_begin(&job->frame, job->id, exchange->route->operation,
                visit_header(&exchange->visit, MHD_HTTP_HEADER_CONTENT_TYPE),
                visit_header(&exchange->visit, MHD_HTTP_HEADER_ACCEPT));
    MHD_get_connection_values_n(exchange->visit.connection, MHD_GET_ARGUMENT_KIND, add_parameter,
                                &job->frame);
    if (job->frame.size >= FRAME_MAX_FIELDS) {
        api_problem(&job->answer, 414, "The query is too long. Send the fields as JSON in the body.");
        exchange->has_answer = true;
    }
}

static void find_route(Exchange *exchange, const char *path, const char *method)
{
    ApiAnswer *answer = &exchange->job.answer;
    const Route *route = exchange->route = route_find(path, answer);
    bool taken = route && route_takes(route, method, answer) &&
                 (!route_is_guarded(route) || visit_admits(&exchange->visit, answer));
    exchange->has_answer = !taken || route->answer_here;
    if (!exchange->has_answer)
        begin_frame(exchange);
    else if (taken && route->is_probe && exchange->commons->visits.is_draining)
        api_problem(answer, 503, "The daemon is stopping.");
    else if (taken)
        route->answer_here(answer);
}

/* An answer at this point closes the connection, so all but the refusal of a large body wait for the end. */
static enum MHD_Result on_headers(Exchange *exchange, const char *path, const char *method)
{
    exchange->has_answer = !visit_accepts(&exchange->visit, method, &exchange->job.answer) ||
                           cors_answer_preflight(exchange->commons->visits.options->cors_origins,
                                                 exchange->visit.connection, method, &exchange->job.answer);
    if (!exchange->has_answer)
        find_route(exchange, path, method);
    if (strtoull(visit_header(&exchange->visit, MHD_HTTP_HEADER_CONTENT_LENGTH).data, NULL, 10) <=
        API_MAX_BODY)
        return MHD_YES;
    refuse_body(exchange);
    exchange->body_unread = true;
    return response_send(exchange);
}

static enum MHD_Result on_body(Exchange *exchange, const char *data, size_t *size)
{
    exchange->body_size += *size;
    if (!exchange->has_answer && exchange->body_size > API_MAX_BODY)
        refuse_body(exchange);
    if (!exchange->has_answer)
        exchange->has_answer = !job_make_room(&exchange->job, exchange->job.frame.size + *size, 0);
    if (!exchange->has_answer)
        buffer_add(&exchange->job.frame, data, *size);
    *size = 0;
    return exchange->body_size <= MAX_DISCARDED ? MHD_YES : MHD_NO;
}

/* Called when the request is complete, and again once a worker has answered it. */
static enum MHD_Result on_end(Exchange *exchange)
{
    if (exchange->has_answer || !pool_submit(exchange->commons->pool, &exchange->job))
        return response_send(exchange);
    visit_await_worker(&exchange->visit);
    exchange_set_wait(exchange, WAIT_POLLED);
    return MHD_YES;
}

static enum MHD_Result on_poll(Exchange *exchange)
{
    if (exchange->commons->suspending)
        exchange_suspend(exchange);
    return MHD_YES;
}

static void destroy(Exchange *exchange)
{
    exchange_set_wait(exchange, WAIT_NONE);
    if (exchange->live)
        live_cancel(exchange->live);
    backlog_free(&exchange->backlog);
    job_free_over(&exchange->job, 0);
    free(exchange);
}

static void keep_events(Exchange *exchange)
{
    backlog_add(&exchange->backlog, &exchange->job.answer);
    exchange->job.is_full = !exchange->backlog.has_ended && backlog_is_full(&exchange->backlog);
}

static void on_answered(Job *job)
{
    Exchange *exchange = (Exchange *)job;
    if (exchange->wait == WAIT_ABANDONED) {
        destroy(exchange);
        return;
    }
    if (job->answer.status == API_WAITS) {
        exchange->live = live_start(&exchange->commons->lives, job, visit_socket(&exchange->visit));
        if (exchange->live)
            return;
    }
    if (job->answer.status != FRAME_PART) {
        exchange->live = NULL;
        visit_await_client(&exchange->visit);
    }
    if (exchange->live || exchange->backlog.is_open)
        keep_events(exchange);
    if (exchange->wait == WAIT_SUSPENDED)
        MHD_resume_connection(exchange->visit.connection);
    exchange_set_wait(exchange, WAIT_NONE);
    exchange->has_answer = true;
    event_active(exchange->commons->due, 0, 0);
}

static Exchange *exchange_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void *exchange_on_target(void *commons, const char *target, struct MHD_Connection *connection)
{
    Exchange *exchange = exchange_of(connection);
    exchange->route = NULL;
    exchange->body_size = 0;
    visit_begin(&exchange->visit, target);
    return NULL;
}

enum MHD_Result exchange_on_request(void *commons, struct MHD_Connection *connection, const char *path,
                                    const char *method, const char *version, const char *upload,
                                    size_t *upload_size, void **request_context)
{
    Exchange *exchange = *request_context;
    if (exchange && exchange->wait != WAIT_NONE)
        return on_poll(exchange);
    ((ExchangeCommons *)commons)->progressed = true;
    if (exchange)
        return *upload_size ? on_body(exchange, upload, upload_size) : on_end(exchange);
    *request_context = exchange_of(connection);
    return on_headers(*request_context, path, method);
}

void exchange_on_completed(void *commons, struct MHD_Connection *connection, void **request_context,
                           enum MHD_RequestTerminationCode code)
{
    Exchange *exchange = exchange_of(connection);
    visit_end(&exchange->visit, exchange->route, exchange->body_size);
    if (!*request_context || code != MHD_REQUEST_TERMINATED_COMPLETED_OK)
        return;
    if (exchange->backlog.has_ended)
        backlog_free(&exchange->backlog);
    if (exchange->wait == WAIT_NONE && !exchange->live)
        job_free_over(&exchange->job, KEPT_BUFFER_SIZE);
    if (exchange->body_unread)
        linger_on(event_get_base(exchange->commons->due), visit_socket(&exchange->visit));
}

static Exchange *create(ExchangeCommons *commons, struct MHD_Connection *connection)
{
    Exchange *exchange = malloc(sizeof *exchange);
    if (!exchange)
        abort();
    *exchange = (Exchange){.job.answered = on_answered, .commons = commons};
    visit_open(&exchange->visit, &commons->visits, connection);
    return exchange;
}

void exchange_on_connection(void *commons, struct MHD_Connection *connection, void **socket_context,
                            enum MHD_ConnectionNotificationCode code)
{
    Exchange *exchange = *socket_context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *socket_context = create(commons, connection);
        return;
    }
    /* At its limit of connections, libmicrohttpd listens again only in its next run. */
    if (metrics.connections == exchange->commons->visits.options->connections)
        event_active(exchange->commons->due, 0, 0);
    visit_close(&exchange->visit);
    if (exchange->wait == WAIT_NONE || exchange->live)
        destroy(exchange);
    else
        exchange_set_wait(exchange, WAIT_ABANDONED);
}
