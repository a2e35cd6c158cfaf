#include "loop/explore/token.h"

#include "loop/explore/digest.h"
#include "loop/explore/explore.h"

#include <nettle/base64.h>
#include <string.h>

#define VERSION "1."

enum { PROGRAM_BYTES = 4, OUTCOME_BYTES = 5 };

static uint64_t low_bytes(uint64_t number, int count)
{
    return number & ((1ULL << 8 * count) - 1);
}

static void write_fixed(Buffer *out, uint64_t number, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add(out, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
}

static void write_number(Buffer *out, uint32_t number)
{
    for (; number >= 0x80; number >>= 7)
        write_fixed(out, number | 0x80, 1);
    write_fixed(out, number, 1);
}

void token_write(Buffer *out, uint64_t program_digest, const Outcome *outcome)
{
    Buffer bytes = {0};
    write_fixed(&bytes, program_digest, PROGRAM_BYTES);
    write_fixed(&bytes, digest_of_outcome(outcome), OUTCOME_BYTES);
    uint32_t next = 0;
    for (size_t i = 0; i < outcome->schedule.count; i++) {
        Departure departure = outcome->schedule.departures[i];
        write_number(&bytes, departure.position - next);
        write_number(&bytes, departure.option);
        next = departure.position + 1;
    }
    buffer_add_string(out, VERSION);
    struct base64_encode_ctx encoder;
    base64url_encode_init(&encoder);
    char *text = buffer_reserve(out, BASE64_ENCODE_LENGTH(bytes.size) + BASE64_ENCODE_FINAL_LENGTH);
    size_t size = base64_encode_update(&encoder, text, bytes.size, (const uint8_t *)bytes.data);
    size += base64_encode_final(&encoder, text + size);
    while (text[size - 1] == '=')
        size--;
    out->size += size;
    buffer_free(&bytes);
}

static bool read_fixed(Text *bytes, int count, uint64_t *number)
{
    if (bytes->size < (size_t)count)
        return false;
    *number = 0;
    for (int i = 0; i < count; i++)
        *number |= (uint64_t)(uint8_t)bytes->data[i] << 8 * i;
    *bytes = (Text){bytes->data + count, bytes->size - (size_t)count};
    return true;
}

static bool read_number(Text *bytes, uint32_t *number)
{
    uint64_t byte = 0x80;
    uint64_t sum = 0;
    for (int shift = 0; byte & 0x80; shift += 7) {
        if (shift > 28 || !read_fixed(bytes, 1, &byte))
            return false;
        sum |= (byte & 0x7F) << shift;
    }
    *number = (uint32_t)sum;
    return sum <= UINT32_MAX;
}

static bool read_bytes(Text bytes, uint64_t *program, uint64_t *outcome, Buffer *departures)
{
    if (!read_fixed(&bytes, PROGRAM_BYTES, program) || !read_fixed(&bytes, OUTCOME_BYTES, outcome))
        return false;
    for (uint64_t next = 0; bytes.size;) {
        Departure departure;
        if (!read_number(&bytes, &departure.position) || !read_number(&bytes, &departure.option) ||
            next + departure.position > UINT32_MAX)
            return false;
        departure.position += (uint32_t)next;
        next = (uint64_t)departure.position + 1;
        buffer_add(departures, &departure, sizeof departure);
    }
    return true;
}

static TokenResult parse(Text token, uint64_t *program, uint64_t *outcome, Buffer *departures)
{
    const char *dot = token.size ? memchr(token.data, '.', token.size) : NULL;
    if (!dot || dot == token.data || token.data[0] < '1' || token.data[0] > '9')
        return TOKEN_MALFORMED;
    size_t start = (size_t)(dot - token.data) + 1;
    if (!text_equals((Text){token.data, start}, VERSION))
        return TOKEN_UNKNOWN_VERSION;
    Buffer bytes = {0};
    struct base64_decode_ctx decoder;
    base64url_decode_init(&decoder);
    uint8_t *room = (uint8_t *)buffer_reserve(&bytes, BASE64_DECODE_LENGTH(token.size));
    bool is_sound =
        base64_decode_update(&decoder, &bytes.size, room, token.size - start, token.data + start) &&
        read_bytes((Text){bytes.data, bytes.size}, program, outcome, departures);
    buffer_free(&bytes);
    return is_sound ? TOKEN_OK : TOKEN_MALFORMED;
}

static bool has_digest(const Outcome *outcome, void *digest)
{
    return low_bytes(digest_of_outcome(outcome), OUTCOME_BYTES) == *(const uint64_t *)digest;
}

static bool search(uint64_t digest, const Program *program, RunOptions options, Buffer *departures)
{
    Exploration found;
    options.traces = false;
    loop_explore(program, &options, &(Goal){has_digest, &digest}, &found);
    const Outcome *last = &found.orderings[found.ordering_count - 1];
    bool is_found = has_digest(last, &digest);
    departures->size = 0;
    buffer_add(departures, last->schedule.departures, last->schedule.count * sizeof(Departure));
    exploration_free(&found);
    return is_found;
}

static const Outcome *replay(const Program *program, RunOptions options, const Buffer *departures)
{
    Schedule schedule = schedule_of(departures);
    options.schedule = &schedule;
    return loop_run(program, &options);
}

TokenResult token_replay(Text token, const Program *program, const RunOptions *options, Buffer *departures,
                         const Outcome **outcome)
{
    uint64_t program_digest = 0;
    uint64_t outcome_digest = 0;
    TokenResult result = parse(token, &program_digest, &outcome_digest, departures);
    if (result != TOKEN_OK)
        return result;
    if (program_digest != low_bytes(digest_of_program(program, options), PROGRAM_BYTES))
        return TOKEN_OF_ANOTHER_RUN;
    *outcome = replay(program, *options, departures);
    if ((*outcome)->status == STATUS_LIMIT || has_digest(*outcome, &outcome_digest))
        return TOKEN_OK;
    if (!search(outcome_digest, program, *options, departures))
        return TOKEN_UNREACHABLE;
    *outcome = replay(program, *options, departures);
    return TOKEN_OK;
}
