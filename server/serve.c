#include "server/serve.h"

#include "server/channel.h"
#include "server/clock.h"
#include "server/http.h"
#include "server/listener.h"
#include "server/options.h"

#include <err.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

typedef struct {
    struct event_base *base;
    Http *http;
    uint32_t drain_ms; /* 0 once draining, so that a second signal stops at once */
} Stopping;

static void on_stop_signal(evutil_socket_t signal, short what, void *opaque)
{
    Stopping *stopping = opaque;
    if (signal == SIGINT || !stopping->drain_ms) {
        event_base_loopbreak(stopping->base);
        return;
    }
    struct timeval wait = timeval_of_ms(stopping->drain_ms);
    stopping->drain_ms = 0;
    event_base_loopexit(stopping->base, &wait);
    http_drain(stopping->http);
}

/* The signals are caught before the announcement, since whoever reads that may send one at once. */
static void run_until_stopped(Stopping *stopping, int listener)
{
    struct event_base *base = stopping->base;
    struct event *terminate = evsignal_new(base, SIGTERM, on_stop_signal, stopping);
    struct event *interrupt = evsignal_new(base, SIGINT, on_stop_signal, stopping);
    evsignal_add(terminate, NULL);
    evsignal_add(interrupt, NULL);
    listener_announce(listener);
    event_base_dispatch(base);
    event_free(terminate);
    event_free(interrupt);
}

static bool serve(struct event_base *base, int listener, const ServeOptions *options)
{
    job_allow(options->buffer_mb);
    Pool *pool = pool_start(base, options);
    if (!pool)
        return false;
    Http *http = http_start(base, listener, pool, options);
    if (http)
        run_until_stopped(&(Stopping){base, http, options->drain_ms}, listener);
    pool_stop(pool);
    if (http)
        http_stop(http);
    pool_free(pool);
    return http != NULL;
}

/* The usual soft limit of 1,024 would leave no descriptor for a new worker once clients hold them all. */
static void allow_all_descriptors(void)
{
    struct rlimit limit;
    if (!getrlimit(RLIMIT_NOFILE, &limit))
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

static bool listen_and_serve(const ServeOptions *options)
{
    (void)signal(SIGPIPE, SIG_IGN);
    allow_all_descriptors();
    /* Left to itself, malloc learns to keep large buffers once they are freed. */
    mallopt(M_MMAP_THRESHOLD, 2 * KEPT_BUFFER_SIZE);
    int listener = listener_open(options->host, options->port);
    if (listener < 0)
        return false;
    struct event_base *base = event_base_new();
    if (!base)
        errx(EXIT_FAILURE, "cannot create the event loop");
    bool served = serve(base, listener, options);
    event_base_free(base);
    return served;
}

int serve_main(int argc, char **argv)
{
    ServeOptions options;
    OptionsResult result = options_parse(argc, argv, &options);
    if (result == OPTIONS_WRONG)
        return EXIT_USAGE;
    if (result == OPTIONS_HELP) {
        options_print_help(stdout);
        return EXIT_SUCCESS;
    }
    return listen_and_serve(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
