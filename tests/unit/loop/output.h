/* Reading the outcome of a run. */
#pragma once

#include "loop/loop.h"

/* The lines, joined by spaces. */
static inline const char *output_of(const Outcome *outcome)
{
    static Buffer joined;
    joined.size = 0;
    for (size_t i = 0; i < outcome->log_count; i++) {
        Text line = outcome_text(outcome, outcome->log[i].text);
        buffer_printf(&joined, "%s%.*s", i ? " " : "", (int)line.size, line.data);
    }
    return buffer_text(&joined).data;
}
