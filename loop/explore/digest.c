#include "loop/explore/digest.h"

#include <endian.h>
#include <nettle/sha2.h>

static void add_number(struct sha256_ctx *hash, uint64_t number)
{
    number = htole64(number);
    sha256_update(hash, sizeof number, (const uint8_t *)&number);
}

/* A file is the same file whatever its line ends. */
static void add_text(struct sha256_ctx *hash, Text text, bool is_file)
{
    size_t start = 0;
    size_t size = text.size;
    for (size_t i = 0; is_file && i + 1 < text.size; i++) {
        if (text.data[i] == '\r' && text.data[i + 1] == '\n') {
            sha256_update(hash, i - start, (const uint8_t *)text.data + start);
            start = i + 1;
            size--;
        }
    }
    if (start < text.size)
        sha256_update(hash, text.size - start, (const uint8_t *)text.data + start);
    add_number(hash, size);
}

static uint64_t finish(struct sha256_ctx *hash)
{
    uint64_t digest = 0;
    sha256_digest(hash, sizeof digest, (uint8_t *)&digest);
    return le64toh(digest);
}

static uint64_t digest_of_file(const ProgramFile *file)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    add_text(&hash, file->name, false);
    add_text(&hash, file->text, true);
    return finish(&hash);
}

uint64_t digest_of_program(const Program *program, const RunOptions *options)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    add_text(&hash, text_of(options->model->name), false);
    add_number(&hash, options->jitter_ms);
    add_text(&hash, program->source, true);
    add_text(&hash, program->html, true);
    uint64_t files_in_any_order = 0;
    for (size_t i = 0; i < program->file_count; i++)
        files_in_any_order += digest_of_file(&program->files[i]);
    add_number(&hash, files_in_any_order);
    for (size_t i = 0; i < program->event_count; i++) {
        add_number(&hash, (uint64_t)(program->events[i].at_ms * 1000));
        add_text(&hash, program->events[i].type, false);
        add_text(&hash, program->events[i].target, false);
    }
    return finish(&hash);
}

uint64_t digest_of_outcome(const Outcome *outcome)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    for (size_t i = 0; i < outcome->log_count; i++)
        add_text(&hash, outcome_text(outcome, outcome->log[i].text), false);
    add_number(&hash, outcome->has_exit_code ? (uint64_t)outcome->exit_code : UINT64_MAX);
    return finish(&hash);
}
