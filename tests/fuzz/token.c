/* The input is tried as a schedule token, and as the departures of a token whose digests are right. The
 * departures that are read must survive being written and read again. */
#include "loop/explore/token.h"

#include "loop/explore/digest.h"
#include "tests/fuzz/target.h"

#include <assert.h>

static const Program PROGRAM = {.source = {"f()", 3}};

static void write_token(Buffer *token, const Buffer *departures, RunOptions options)
{
    Schedule schedule = schedule_of(departures);
    options.schedule = &schedule;
    token_write(token, digest_of_program(&PROGRAM, &options), loop_run(&PROGRAM, &options));
}

static void check_round_trip(const Buffer *departures, const RunOptions *options)
{
    Buffer token = {0};
    Buffer again = {0};
    write_token(&token, departures, *options);
    TokenResult result =
        token_replay(fuzz_copy(buffer_text(&token)), &PROGRAM, options, &again, &(const Outcome *){NULL});
    assert(result == TOKEN_OK);
    assert(fuzz_same((Text){again.data, again.size}, (Text){departures->data, departures->size}));
    buffer_free(&again);
    buffer_free(&token);
}

static void try_token(Text token, const RunOptions *options)
{
    Buffer departures = {0};
    if (token_replay(fuzz_copy(token), &PROGRAM, options, &departures, &(const Outcome *){NULL}) == TOKEN_OK)
        check_round_trip(&departures, options);
    buffer_free(&departures);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    RunOptions options = {.model = model_default(), .limits = DEFAULT_LIMITS};
    try_token((Text){(const char *)data, size}, &options);

    /* The digests fill whole groups of base64, so what follows them stands alone. */
    Buffer token = {0};
    write_token(&token, &(Buffer){0}, options);
    buffer_add(&token, data, size);
    try_token(buffer_text(&token), &options);
    buffer_free(&token);
    fuzz_release();
    return 0;
}
