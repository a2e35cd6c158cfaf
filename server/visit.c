#include "server/visit.h"

#include "api/writer.h"
#include "server/clock.h"
#include "server/hosts.h"
#include "server/journal.h"
#include "server/metrics.h"

#include <arpa/inet.h>
#include <string.h>

enum { MAX_PARAMETERS = 100, MAX_QUERY = 24 << 10, STATUS_UNANSWERED = 499 };

static const char OTHER_METHOD[] = "other";

void visits_init(Visits *visits, struct event_base *base, const ServeOptions *options, bool on_loopback)
{
    visits->base = base;
    visits->options = options;
    visits->checks_host = on_loopback || *options->allowed_hosts;
    rate_init(&visits->rate, options->rate_limit);
    if (options->request_log)
        journal_start();
}

void visits_free(Visits *visits)
{
    if (visits->options->request_log)
        journal_stop();
    buffer_free(&visits->line);
}

int visit_socket(const Visit *visit)
{
    return MHD_get_connection_info(visit->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

Text visit_header(const Visit *visit, const char *name)
{
    Text value = {"", 0};
    MHD_lookup_connection_value_n(visit->connection, MHD_HEADER_KIND, name, strlen(name), &value.data,
                                  &value.size);
    return value;
}

static void end_if_drained(Visits *visits)
{
    if (visits->is_draining && !visits->busy)
        event_base_loopbreak(visits->base);
}

void visits_drain(Visits *visits)
{
    visits->is_draining = true;
    end_if_drained(visits);
}

static void set_busy(Visit *visit, bool is_busy)
{
    visit->visits->busy += is_busy - visit->is_busy;
    visit->is_busy = is_busy;
    end_if_drained(visit->visits);
}

/* libmicrohttpd's own timeout starts anew with every byte, so a trickle would never meet it. */
static void on_deadline(evutil_socket_t socket, short what, void *opaque)
{
    Visit *visit = opaque;
    metrics.hits[HIT_SLOW_CLIENT] += visit->is_busy;
    shutdown(visit_socket(visit), SHUT_RDWR);
}

void visit_await_client(Visit *visit)
{
    struct timeval wait = timeval_of_ms(visit->visits->options->client_ms);
    evtimer_add(visit->deadline, &wait);
}

void visit_await_worker(Visit *visit)
{
    evtimer_del(visit->deadline);
}

static void set_client(Visit *visit, int family, const void *address)
{
    size_t size = family == AF_INET ? sizeof(struct in_addr) : sizeof visit->client;
    visit->client = (struct in6_addr){.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(visit->client.s6_addr + sizeof visit->client - size, address, size);
    inet_ntop(family, address, visit->client_name, sizeof visit->client_name);
}

static void take_peer_as_client(Visit *visit)
{
    const void *peer =
        MHD_get_connection_info(visit->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    if (((const struct sockaddr *)peer)->sa_family == AF_INET)
        set_client(visit, AF_INET, &((const struct sockaddr_in *)peer)->sin_addr);
    else
        set_client(visit, AF_INET6, &((const struct sockaddr_in6 *)peer)->sin6_addr);
}

/* The last address is the one that the proxy added; the client may have made up the others. */
static enum MHD_Result take_forwarded_client(void *opaque, enum MHD_ValueKind kind, const char *name,
                                             const char *value)
{
    Visit *visit = opaque;
    if (strcasecmp(name, visit->visits->options->client_header) != 0)
        return MHD_YES;
    const char *comma = strrchr(value, ',');
    const char *last = comma ? comma + 1 + strspn(comma + 1, " \t") : value;
    int family = strchr(last, ':') ? AF_INET6 : AF_INET;
    struct in6_addr address;
    if (inet_pton(family, last, &address))
        set_client(visit, family, &address);
    else
        take_peer_as_client(visit);
    return MHD_YES;
}

void visit_open(Visit *visit, Visits *visits, struct MHD_Connection *connection)
{
    *visit = (Visit){.visits = visits,
                     .connection = connection,
                     .deadline = evtimer_new(visits->base, on_deadline, visit)};
    metrics.hits[HIT_CONNECTIONS] += ++metrics.connections == visits->options->connections;
    take_peer_as_client(visit);
    set_busy(visit, true);
    visit_await_client(visit);
}

void visit_close(Visit *visit)
{
    metrics.connections--;
    event_free(visit->deadline);
    set_busy(visit, false);
}

static bool is_too_long(const char *query)
{
    size_t parameters = 0;
    for (const char *at = query; at; at = strchr(at + 1, '&'))
        parameters++;
    return parameters > MAX_PARAMETERS || strlen(query) > MAX_QUERY;
}

void visit_begin(Visit *visit, const char *target)
{
    /* libmicrohttpd 0.9.75 never answers if it runs out of room for parameters, and has no way to refuse a
     * request this early. So the query is cut off in its buffer. */
    char *query = target ? strchr(target, '?') : NULL;
    visit->query_is_refused = query && is_too_long(query);
    if (visit->query_is_refused)
        query[1] = '\0';
    visit->began_us = now_us();
    visit->method = OTHER_METHOD;
    visit->status = STATUS_UNANSWERED;
    set_busy(visit, true);
    visit_await_client(visit);
}

/* The log holds no text that a client chose. */
static const char *known_method(const char *method)
{
    static const char *const METHODS[] = {"POST", "GET", "HEAD", "OPTIONS"};
    for (size_t i = 0; i < sizeof METHODS / sizeof *METHODS; i++)
        if (!strcmp(method, METHODS[i]))
            return METHODS[i];
    return OTHER_METHOD;
}

static bool refused(LimitHit hit)
{
    metrics.hits[hit]++;
    return false;
}

bool visit_accepts(Visit *visit, const char *method, ApiAnswer *answer)
{
    const ServeOptions *options = visit->visits->options;
    visit->method = known_method(method);
    if (*options->client_header) {
        take_peer_as_client(visit);
        MHD_get_connection_values(visit->connection, MHD_HEADER_KIND, take_forwarded_client, visit);
    }
    if (visit->visits->checks_host &&
        !hosts_allow(options->allowed_hosts, visit_header(visit, MHD_HTTP_HEADER_HOST))) {
        api_problem(answer, 403, "The daemon does not answer to this Host. Name it in --allow-host.");
        return refused(HIT_HOST);
    }
    if (visit->query_is_refused) {
        api_problem(answer, 414,
                    "The query has over %d parameters or %d bytes. Send the fields as JSON in the body.",
                    MAX_PARAMETERS, MAX_QUERY);
        return refused(HIT_QUERY);
    }
    return true;
}

/* The rate comes first, so that it also limits guesses at the token. */
bool visit_admits(Visit *visit, ApiAnswer *answer)
{
    const ServeOptions *options = visit->visits->options;
    visit->retry_seconds =
        options->rate_limit ? rate_take(&visit->visits->rate, &visit->client, now_us()) : 0;
    if (visit->retry_seconds) {
        api_problem(answer, 429, "A client may send %u requests a minute. Try again in %u s.",
                    options->rate_limit, visit->retry_seconds);
        return refused(HIT_RATE);
    }
    if (options->token.is_set &&
        !token_matches(&options->token, visit_header(visit, MHD_HTTP_HEADER_AUTHORIZATION))) {
        api_problem(answer, 401, "The token is missing or wrong. Send it as Authorization: Bearer TOKEN.");
        return refused(HIT_TOKEN);
    }
    return true;
}

void visit_add_headers(const Visit *visit, struct MHD_Response *response)
{
    if (visit->status == MHD_HTTP_TOO_MANY_REQUESTS) {
        char seconds[sizeof "4294967295"];
        (void)snprintf(seconds, sizeof seconds, "%u", visit->retry_seconds);
        MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, seconds);
    }
    if (visit->status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer");
    if (visit->visits->is_draining)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
}

static void log_request(const Visit *visit, const char *route, size_t body_size, int64_t duration_us)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Buffer *line = &visit->visits->line;
    line->size = 0;
    WRITE(line, "{\"timeMs\":");
    write_integer(line, (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
    WRITE(line, ",\"client\":");
    write_string(line, text_of(visit->client_name));
    WRITE(line, ",\"method\":");
    write_string(line, text_of(visit->method));
    WRITE(line, ",\"route\":");
    write_string(line, text_of(route));
    WRITE(line, ",\"status\":");
    write_integer(line, visit->status);
    WRITE(line, ",\"bodyBytes\":");
    write_unsigned(line, body_size);
    WRITE(line, ",\"durationUs\":");
    write_integer(line, duration_us);
    WRITE(line, "}\n");
    journal_add(buffer_text(line));
}

void visit_end(Visit *visit, const Route *route, size_t body_size)
{
    int64_t duration_us = now_us() - visit->began_us;
    metrics_count_request(route_name(route), visit->status, duration_us);
    if (visit->visits->options->request_log)
        log_request(visit, route_name(route), body_size, duration_us);
    evtimer_add(visit->deadline, &(struct timeval){.tv_sec = IDLE_SECONDS});
    set_busy(visit, false);
}
