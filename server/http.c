#include "server/http.h"

#include "server/clock.h"
#include "server/exchange.h"
#include "server/linger.h"
#include "server/listener.h"
#include "server/metrics.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_ROUNDS = 4,     /* of MHD_run in one turn of the loop, so that the workers are heard in between */
    POLLING_US = 10000, /* the longest that an exchange is polled before it is suspended */
};

struct Http {
    ExchangeCommons commons;
    struct MHD_Daemon *daemon;
    struct event *readable;
    struct event *suspension;
};

/* Returns how long the next run may wait, unless the epoll descriptor calls for it sooner. A timeout of 0
 * is work that the descriptor will never announce, such as a resumed connection. Polled exchanges hide
 * that; the sign of more work is then that this run did some, and their suspension catches the rest. */
static MHD_UNSIGNED_LONG_LONG run_once(Http *http)
{
    MHD_UNSIGNED_LONG_LONG wait_ms = IDLE_SECONDS * 1000ULL;
    http->commons.progressed = false;
    MHD_run(http->daemon);
    if (http->commons.polled)
        return http->commons.progressed ? 0 : wait_ms;
    MHD_get_timeout(http->daemon, &wait_ms);
    return wait_ms;
}

static void drive(evutil_socket_t socket, short what, void *opaque)
{
    Http *http = opaque;
    MHD_UNSIGNED_LONG_LONG wait_ms = 0;
    for (int round = 0; round < MAX_ROUNDS && !wait_ms; round++)
        wait_ms = run_once(http);
    struct timeval wait = timeval_of_ms(wait_ms);
    evtimer_add(http->commons.due, &wait);
    if (http->commons.polled && !evtimer_pending(http->suspension, NULL))
        evtimer_add(http->suspension, &(struct timeval){.tv_usec = POLLING_US});
}

static void suspend_polled(evutil_socket_t socket, short what, void *opaque)
{
    Http *http = opaque;
    http->commons.suspending = true;
    drive(socket, what, http);
    http->commons.suspending = false;
}

static struct MHD_Daemon *start_daemon(int listener, ExchangeCommons *commons, unsigned connections)
{
    // clang-format off
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                            exchange_on_request, commons,
                            MHD_OPTION_NOTIFY_CONNECTION, exchange_on_connection, commons,
                            MHD_OPTION_URI_LOG_CALLBACK, exchange_on_target, commons,
                            MHD_OPTION_NOTIFY_COMPLETED, exchange_on_completed, commons,
                            MHD_OPTION_LISTEN_SOCKET, listener,
                            MHD_OPTION_CONNECTION_LIMIT, connections,
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                            MHD_OPTION_END);
    // clang-format on
}

Http *http_start(struct event_base *base, int listener, Pool *pool, const ServeOptions *options)
{
    Http *http = calloc(1, sizeof *http);
    if (!http || !(http->daemon = start_daemon(listener, &http->commons, options->connections))) {
        warn("cannot start the HTTP server");
        free(http);
        return NULL;
    }
    int epoll = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    http->commons.pool = pool;
    http->commons.lives = (Lives){.base = base, .ceilings = options->ceilings, .most = options->live_runs};
    http->commons.due = evtimer_new(base, drive, http);
    visits_init(&http->commons.visits, base, options, listener_is_loopback(listener));
    http->readable = event_new(base, epoll, EV_READ | EV_PERSIST, drive, http);
    http->suspension = evtimer_new(base, suspend_polled, http);
    event_add(http->readable, NULL);
    return http;
}

void http_drain(Http *http)
{
    /* Closing the listener resets the connections that wait on it, so those are accepted first. */
    uint64_t before;
    do {
        before = metrics.connections;
        drive(-1, 0, http);
    } while (metrics.connections > before);
    close(MHD_quiesce_daemon(http->daemon));
    visits_drain(&http->commons.visits);
}

void http_stop(Http *http)
{
    lives_stop(&http->commons.lives);
    drive(-1, 0, http);
    event_free(http->readable);
    event_free(http->suspension);
    MHD_stop_daemon(http->daemon);
    linger_end_all();
    visits_free(&http->commons.visits);
    event_free(http->commons.due);
    free(http);
}
