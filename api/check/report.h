/* The results of checks, for people and for CI systems. */
#pragma once

#include "api/request.h"

/* From the best to the worst. */
typedef enum { VERDICT_PASS, VERDICT_INCONCLUSIVE, VERDICT_FAIL, VERDICT_COUNT } Verdict;

extern const char *const VERDICT_NAMES[VERDICT_COUNT];

/* The formats of a check, in the same order. */
extern const Names REPORT_FORMAT_NAMES;
extern const Format REPORT_FORMATS[];

/* `programs` is an array of check's answers, each with a `name`. One that could not be checked has only
 * `name`, `verdict`, a `detail` and perhaps a `line`. `replay_options` go into each command that replays an
 * order. */
void report_write(Buffer *out, Format format, const json_t *programs, const char *replay_options);

/* Appends a word for a POSIX shell. */
void report_write_shell_word(Buffer *out, Text word);
