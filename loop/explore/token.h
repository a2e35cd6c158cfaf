/* Schedule tokens: short texts that name one ordering of one program under one model.
 *
 * Version 1 is "1." and then base64url, without padding, of: 4 bytes of the program's digest, 5 bytes of the
 * outcome's (both low byte first), and for each departure two LEB128 numbers, the choices skipped since the
 * last one and the option. The departures are only the quick way there. If a later release numbers its
 * choices differently, the outcome is found again by searching for its digest. */
#pragma once

#include "loop/loop.h"

/* Appends the token of an outcome. `program_digest` is digest_of_program's. */
void token_write(Buffer *out, uint64_t program_digest, const Outcome *outcome);

typedef enum {
    TOKEN_OK,
    TOKEN_MALFORMED,
    TOKEN_UNKNOWN_VERSION,
    TOKEN_OF_ANOTHER_RUN, /* another program, model or jitter */
    TOKEN_UNREACHABLE,    /* no order within the limits gives its outcome */
} TokenResult;

/* Runs the schedule that a token names. With TOKEN_OK, the empty `departures` have become that schedule's,
 * and
 * `*outcome` is what loop_run gave. A run that a limit cuts short counts as the right one, since it cannot
 * show otherwise. */
TokenResult token_replay(Text token, const Program *program, const RunOptions *options, Buffer *departures,
                         const Outcome **outcome);

static inline Schedule schedule_of(const Buffer *departures)
{
    return (Schedule){(const Departure *)departures->data, departures->size / sizeof(Departure)};
}
