/* A run as Server-Sent Events. */
#pragma once

#include "api/api.h"
#include "api/run.h"

/* Runs the program and gives `outlet` a `step` event for each step, as it happens. Returns the run, and
 * leaves in `events` what it has not sent. Nothing is sent before the program has parsed. */
const Outcome *stream_run(const Program *program, RunOptions options, const ApiOutlet *outlet,
                          Buffer *events);

/* The `result` event. */
void stream_write_result(Buffer *events, const Run *run);
