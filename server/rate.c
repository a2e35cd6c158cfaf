#include "server/rate.h"

#include <err.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

enum { SECOND_US = 1000000, MINUTE_US = 60 * SECOND_US, NETWORK_BYTES = 8 };

void rate_init(Rate *rate, uint32_t per_minute)
{
    rate->cost_us = per_minute ? MINUTE_US / per_minute : 0;
    if (per_minute && getentropy(rate->key, sizeof rate->key))
        err(EXIT_FAILURE, "cannot draw a key for --rate-limit");
}

uint32_t rate_take(Rate *rate, const struct in6_addr *client, int64_t now_us)
{
    uint64_t hash;
    size_t size = IN6_IS_ADDR_V4MAPPED(client) ? sizeof *client : NETWORK_BYTES;
    crypto_shorthash((uint8_t *)&hash, client->s6_addr, size, rate->key);
    int64_t *cell = &rate->paid_until_us[hash % RATE_CELLS];
    int64_t until_us = MAX(*cell, now_us) + rate->cost_us;
    int64_t excess_us = until_us - now_us - MINUTE_US;
    if (excess_us > 0)
        return (uint32_t)howmany(excess_us, SECOND_US);
    *cell = until_us;
    return 0;
}
