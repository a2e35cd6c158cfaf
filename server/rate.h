/* The rate limit: each client may send a minute's requests at once, and regains them evenly.
 *
 * Clients are hashed into a table of fixed size, under a secret key. Two that share a cell share its
 * allowance, but nobody can choose with whom, and no number of clients costs more memory. */
#pragma once

#include <netinet/in.h>
#include <sodium/crypto_shorthash.h>

enum { RATE_CELLS = 1 << 18 };

/* Zeroed before rate_init. */
typedef struct {
    int64_t cost_us; /* of one request; 0 without a limit */
    uint8_t key[crypto_shorthash_KEYBYTES];
    int64_t paid_until_us[RATE_CELLS];
} Rate;

/* 0 sets no limit. */
void rate_init(Rate *rate, uint32_t per_minute);

/* Counts a request and returns 0, or else returns the seconds until the client may send one. An IPv4 address
 * comes mapped to IPv6. Any other counts as its /64 network, all of which one subscriber holds. */
uint32_t rate_take(Rate *rate, const struct in6_addr *client, int64_t now_us);
