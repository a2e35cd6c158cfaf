/* What a run has to show. It is kept outside the arena, so that it outlives any end of the run. Text may
 * hold lone surrogates and invalid UTF-8, which become U+FFFD. Levels are static strings. */
#pragma once

#include "loop/core/run.h"

typedef enum { STREAM_OUT, STREAM_ERROR } LogStream;

/* Bytes written to a stream, as in Node: each line is an entry, and an unfinished line goes on later. */
void log_write(Run *run, LogStream stream, const char *level, Text bytes);

/* One entry whatever it holds, as in a browser. */
void log_message(Run *run, const char *level, Text message);

/* Reports a thrown value as an error, or as a warning. */
void log_error(Run *run, JSValueConst thrown);
void log_warning(Run *run, Text name, Text message);

/* Ends the run unless one more entry of `size` bytes is within its limits. */
void log_make_room(Run *run, size_t size);

/* Reports an error of our own at `position`. */
void log_fault(Run *run, Text name, Text message, Position position);

/* Adds advice to the last error. */
void log_hint(Text hint);

/* For the run itself: starts an empty outcome, keeps a text for it, and shows it as it stands. */
Outcome *log_start(void);
Span log_keep(Text raw);
void log_close_lines(Run *run);
const Outcome *log_so_far(void);

/* log_keep, into a buffer of the caller's. */
Span log_keep_in(Buffer *kept, Text raw);

/* For checkpoints: how far the log has come, and the way back there. The mark's buffers are reused. */
typedef struct {
    Outcome outcome;
    size_t text_size;
    Buffer open_text[2];
    LogLine open_entries[2];
} LogMark;

void log_mark(LogMark *mark);
void log_rewind(const LogMark *mark);
