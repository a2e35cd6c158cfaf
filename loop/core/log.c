#include "loop/core/log.h"

#include "loop/core/source.h"
#include "loop/core/watchdog.h"
#include "loop/trace/trace.h"

#include <cutils.h>
#include <string.h>

enum { MOST_BYTES = 16 << 20, KEPT_CAPACITY = 256 << 10, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    Buffer text;
    LogLine entry;
} OpenLine;

static Outcome outcome;
static Buffer text;
static Buffer lines;
static Buffer errors;
static Buffer warnings;
static OpenLine open_lines[2];

static void empty(Buffer *buffer)
{
    if (buffer->capacity > KEPT_CAPACITY)
        buffer_free(buffer);
    buffer->size = 0;
}

Outcome *log_start(void)
{
    Buffer *buffers[] = {&text, &lines, &errors, &warnings, &open_lines[0].text, &open_lines[1].text};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        empty(buffers[i]);
    outcome = (Outcome){0};
    return &outcome;
}

Span log_keep_in(Buffer *kept, Text raw)
{
    size_t start = kept->size;
    const uint8_t *at = (const uint8_t *)raw.data;
    const uint8_t *end = raw.size ? at + (raw.size < MOST_BYTES ? raw.size : MOST_BYTES) : at;
    const uint8_t *sound = at;
    while (at < end) {
        const uint8_t *character = at++;
        uint32_t code = *character < 0x80 ? 0 : utf8_decode_len(character, (size_t)(end - character), &at);
        if (code == REPLACEMENT_CHARACTER || is_surrogate(code)) {
            watchdog_add(kept, sound, (size_t)(character - sound));
            watchdog_add(kept, "\xEF\xBF\xBD", 3);
            sound = at;
        }
    }
    watchdog_add(kept, sound, (size_t)(end - sound));
    return (Span){(uint32_t)start, (uint32_t)(kept->size - start)};
}

Span log_keep(Text raw)
{
    return log_keep_in(&text, raw);
}

void log_make_room(Run *run, size_t size)
{
    uint32_t most = run->options->limits.log_lines;
    if (outcome.log_count + outcome.error_count + outcome.warning_count >= most)
        run_stop_at_limit(run, "logLines", most, "The program printed too many lines.");
    if (text.size + open_lines[0].text.size + open_lines[1].text.size + size > MOST_BYTES)
        run_stop_at_limit(run, "logBytes", MOST_BYTES, "The program printed too much text.");
}

static LogLine entry_here(Run *run, const char *level)
{
    return (LogLine){.level = level,
                     .phase = run->phase,
                     .queue = run->queue,
                     .task = run->task,
                     .turn = run->turn,
                     .time_ns = clock_peek(run),
                     .position = source_position(run)};
}

static void add_line(Run *run, LogLine entry, Text line)
{
    entry.text = log_keep(line);
    watchdog_add(&lines, &entry, sizeof entry);
    outcome.log_count++;
    TRACE(run, trace_note(run, STEP_LOG, outcome.log_count - 1));
}

static void close_line(Run *run, OpenLine *line)
{
    add_line(run, line->entry, (Text){line->text.data, line->text.size});
    line->text.size = 0;
}

void log_message(Run *run, const char *level, Text message)
{
    log_make_room(run, message.size);
    add_line(run, entry_here(run, level), message);
}

void log_write(Run *run, LogStream stream, const char *level, Text bytes)
{
    OpenLine *line = &open_lines[stream];
    LogLine entry = entry_here(run, level);
    for (size_t at = 0; at < bytes.size; at++) {
        const char *newline = memchr(bytes.data + at, '\n', bytes.size - at);
        size_t size = newline ? (size_t)(newline - bytes.data) - at : bytes.size - at;
        log_make_room(run, size);
        if (!line->text.size)
            line->entry = entry;
        watchdog_add(&line->text, bytes.data + at, size);
        if (newline)
            close_line(run, line);
        at += size;
    }
}

void log_fault(Run *run, Text name, Text message, Position position)
{
    Report report = {.name = log_keep(name), .position = position};
    report.message = log_keep(message);
    watchdog_add(&errors, &report, sizeof report);
    outcome.error_count++;
    TRACE(run, trace_note(run, STEP_ERROR, outcome.error_count - 1));
}

void log_warning(Run *run, Text name, Text message)
{
    log_make_room(run, name.size + message.size);
    Report report = {.name = log_keep(name), .position = source_position(run)};
    report.message = log_keep(message);
    watchdog_add(&warnings, &report, sizeof report);
    outcome.warning_count++;
}

void log_hint(Text hint)
{
    ((Report *)errors.data)[outcome.error_count - 1].hint = log_keep(hint);
}

static void copy(Buffer *to, const Buffer *from)
{
    to->size = 0;
    if (from->size)
        buffer_add(to, from->data, from->size);
}

void log_mark(LogMark *mark)
{
    mark->outcome = outcome;
    mark->text_size = text.size;
    for (size_t i = 0; i < COUNT_OF(open_lines); i++) {
        copy(&mark->open_text[i], &open_lines[i].text);
        mark->open_entries[i] = open_lines[i].entry;
    }
}

void log_rewind(const LogMark *mark)
{
    outcome = mark->outcome;
    text.size = mark->text_size;
    lines.size = outcome.log_count * sizeof(LogLine);
    errors.size = outcome.error_count * sizeof(Report);
    warnings.size = outcome.warning_count * sizeof(Report);
    for (size_t i = 0; i < COUNT_OF(open_lines); i++) {
        copy(&open_lines[i].text, &mark->open_text[i]);
        open_lines[i].entry = mark->open_entries[i];
    }
}

void log_close_lines(Run *run)
{
    for (size_t i = 0; i < COUNT_OF(open_lines); i++) {
        if (open_lines[i].text.size)
            close_line(run, &open_lines[i]);
    }
}

const Outcome *log_so_far(void)
{
    outcome.text = buffer_text(&text).data;
    outcome.text_size = text.size;
    outcome.log = (const LogLine *)lines.data;
    outcome.errors = (const Report *)errors.data;
    outcome.warnings = (const Report *)warnings.data;
    return &outcome;
}
