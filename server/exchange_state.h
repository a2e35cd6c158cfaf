/* What exchange.c, which takes a request in, shares with response.c, which sends its answer. */
#pragma once

#include "server/backlog.h"
#include "server/exchange.h"
#include "server/routes.h"

/* How an exchange waits for the pool. An abandoned one has lost its connection and ends with its job. */
typedef enum { WAIT_NONE, WAIT_POLLED, WAIT_SUSPENDED, WAIT_ABANDONED } Wait;

/* It lives as long as the connection, so that later requests reuse its buffers. */
typedef struct {
    Job job; /* first, so that a pointer to it is a pointer to the exchange */
    ExchangeCommons *commons;
    Visit visit;
    const Route *route;
    Live *live; /* while its run has a worker of its own */
    Backlog backlog;
    size_t body_size;
    Wait wait;
    bool has_answer;
    bool body_unread;
} Exchange;

static inline void exchange_set_wait(Exchange *exchange, Wait wait)
{
    exchange->commons->polled += (wait == WAIT_POLLED) - (exchange->wait == WAIT_POLLED);
    exchange->wait = wait;
}

static inline void exchange_suspend(Exchange *exchange)
{
    exchange_set_wait(exchange, WAIT_SUSPENDED);
    MHD_suspend_connection(exchange->visit.connection);
}
