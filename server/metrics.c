#include "server/metrics.h"

#include <inttypes.h>

static const char *const HIT_NAMES[HIT_COUNT] = {
    [HIT_HOST] = "host",
    [HIT_TOKEN] = "token",
    [HIT_RATE] = "rate",
    [HIT_CONNECTIONS] = "connections",
    [HIT_SLOW_CLIENT] = "slow_client",
    [HIT_QUERY] = "query",
    [HIT_BODY] = "body",
    [HIT_BUFFER] = "buffer",
    [HIT_QUEUE] = "queue",
    [HIT_LIVE_RUNS] = "live_runs",
    [HIT_RUN] = "run",
};

static const int64_t BOUNDS_US[] = {100,   250,    500,    1000,   2500,    5000,    10000,   25000,
                                    50000, 100000, 250000, 500000, 1000000, 2500000, 10000000};

enum { BOUND_COUNT = sizeof BOUNDS_US / sizeof *BOUNDS_US, STATUS_END = 600, MAX_ROUTES = 16 };

typedef struct {
    const char *route;
    uint64_t by_status[STATUS_END];
    uint64_t by_duration[BOUND_COUNT + 1];
    int64_t total_us;
} Tally;

Metrics metrics;
static Tally tallies[MAX_ROUTES + 1]; /* in the order of first use; the last stays empty */

void metrics_count_request(const char *route, int status, int64_t duration_us)
{
    Tally *tally = tallies;
    while (tally->route && tally->route != route)
        tally++;
    if (tally == tallies + MAX_ROUTES || status >= STATUS_END)
        return;
    size_t bucket = 0;
    while (bucket < BOUND_COUNT && duration_us > BOUNDS_US[bucket])
        bucket++;
    tally->route = route;
    tally->by_status[status]++;
    tally->by_duration[bucket]++;
    tally->total_us += duration_us;
}

static void describe(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP tickd_%s %s\n# TYPE tickd_%s %s\n", name, help, name, type);
}

static void write_single(Buffer *out, const char *name, const char *type, const char *help, uint64_t value)
{
    describe(out, name, type, help);
    buffer_printf(out, "tickd_%s %" PRIu64 "\n", name, value);
}

static void write_requests(Buffer *out)
{
    describe(out, "requests_total", "counter", "Requests that have ended.");
    for (const Tally *tally = tallies; tally->route; tally++)
        for (int status = 0; status < STATUS_END; status++)
            if (tally->by_status[status])
                buffer_printf(out, "tickd_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                              tally->route, status, tally->by_status[status]);
}

static void write_histogram(Buffer *out, const Tally *tally)
{
    static const char NAME[] = "tickd_request_duration_seconds";
    uint64_t count = 0;
    for (size_t bucket = 0; bucket <= BOUND_COUNT; bucket++) {
        count += tally->by_duration[bucket];
        buffer_printf(out, "%s_bucket{route=\"%s\",le=\"", NAME, tally->route);
        if (bucket < BOUND_COUNT)
            buffer_printf(out, "%g\"} %" PRIu64 "\n", (double)BOUNDS_US[bucket] / 1e6, count);
        else
            buffer_printf(out, "+Inf\"} %" PRIu64 "\n", count);
    }
    buffer_printf(out, "%s_sum{route=\"%s\"} %.6f\n", NAME, tally->route, (double)tally->total_us / 1e6);
    buffer_printf(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", NAME, tally->route, count);
}

void metrics_answer(ApiAnswer *answer)
{
    *answer = (ApiAnswer){.status = 200, .media = MEDIA_TEXT, .body = answer->body};
    Buffer *out = &answer->body;
    out->size = 0;
    write_requests(out);
    describe(out, "request_duration_seconds", "histogram", "From the request line to the answer's end.");
    for (const Tally *tally = tallies; tally->route; tally++)
        write_histogram(out, tally);
    describe(out, "limits_hit_total", "counter", "Times that a limit or guard took effect.");
    for (int hit = 0; hit < HIT_COUNT; hit++)
        buffer_printf(out, "tickd_limits_hit_total{limit=\"%s\"} %" PRIu64 "\n", HIT_NAMES[hit],
                      metrics.hits[hit]);
    write_single(out, "queued_requests", "gauge", "Requests that no worker holds yet.", metrics.queued);
    write_single(out, "buffered_bytes", "gauge", "Large bodies and answers in memory.",
                 metrics.buffered_bytes);
    write_single(out, "connections", "gauge", "Open connections.", metrics.connections);
    write_single(out, "spare_workers", "gauge", "Workers started beside slow runs.", metrics.spare_workers);
    write_single(out, "worker_restarts_total", "counter", "Workers that died or were killed for a fault.",
                 metrics.restarts);
    write_single(out, "log_lines_dropped_total", "counter", "Lines lost to a slow reader of the log.",
                 metrics.dropped_log_lines);
}
