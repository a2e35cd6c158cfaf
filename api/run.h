/* A finished run, and the forms in which it is shown. */
#pragma once

#include "loop/loop.h"

typedef struct {
    const Model *model;
    const Program *program;
    const Outcome *outcome;
} Run;

const char *run_status_name(const Run *run);

/* The name of the file that a position is in: empty for the main source, and "html" for that field. */
Text run_file_name(const Run *run, Position position);

/* One JSON object, with nothing after it. */
void run_write_json(Buffer *out, const Run *run);

/* Parts of that object: the members from `status` to `limit`, each after a comma, and one entry of `log`. */
void run_write_ending(Buffer *out, const Run *run);
void run_write_log_line(Buffer *out, const Run *run, const LogLine *line);

/* A table of the log, and how the run ended. */
void run_write_text(Buffer *out, const Run *run);

/* The printed lines, exactly. */
void run_write_output(Buffer *out, const Run *run);

/* A line for each warning, error and limit. */
void run_write_remarks(Buffer *out, const Run *run);
