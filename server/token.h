/* The bearer token. Only its digest is kept, so a comparison's time tells nothing, not even its length. */
#pragma once

#include "loop/loop.h"

#include <nettle/sha2.h>

typedef struct {
    bool is_set;
    uint8_t digest[SHA256_DIGEST_SIZE];
} Token;

/* Reads the file at `path`, or TICKD_TOKEN if `path` is empty. Wipes that variable either way, so that no
 * worker inherits it. On failure, says why on standard error and returns false. */
bool token_load(Token *token, const char *path);

/* Whether the value of an Authorization header bears the token. */
bool token_matches(const Token *token, Text authorization);
