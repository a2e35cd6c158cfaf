/* The process's counters, and their text for Prometheus. */
#pragma once

#include "server/routes.h"

typedef enum {
    HIT_HOST,
    HIT_TOKEN,
    HIT_RATE,
    HIT_CONNECTIONS,
    HIT_SLOW_CLIENT,
    HIT_QUERY,
    HIT_BODY,
    HIT_BUFFER,
    HIT_QUEUE,
    HIT_LIVE_RUNS,
    HIT_RUN,
    HIT_COUNT
} LimitHit;

/* Each is kept by the code that knows it. */
typedef struct {
    uint64_t hits[HIT_COUNT];
    uint64_t restarts;
    uint64_t dropped_log_lines;
    uint64_t connections;
    uint64_t queued;
    uint64_t buffered_bytes;
    uint64_t spare_workers;
} Metrics;

extern Metrics metrics;

/* `route` is one of route_name's strings. */
void metrics_count_request(const char *route, int status, int64_t duration_us);

/* Replaces the answer with every metric. */
void metrics_answer(ApiAnswer *answer);
