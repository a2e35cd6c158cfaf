/* The forms of a trace. */
#pragma once

#include "api/run.h"
#include "loop/trace/step.h"

/* One step as a JSON object. */
void trace_write_step(Buffer *out, const Run *run, const Trace *trace, size_t index);

/* The members `trace` and `traceComplete`, each after a comma. */
void trace_write_json(Buffer *out, const Run *run);

/* The Trace Event Format of Chrome's tools, which Perfetto opens. */
void trace_write_chrome(Buffer *out, const Run *run);

/* A line for each step. */
void trace_write_text(Buffer *out, const Run *run);

extern const char *const STEP_NAMES[STEP_KIND_COUNT];

static inline Text trace_name(const Trace *trace, const Frame *frame)
{
    return (Text){trace->names + frame->name.start, frame->name.size};
}

/* Where the step happened, or else where its callback is. */
static inline Position trace_position(const Trace *trace, const Step *step)
{
    return step->frame_count ? trace->frames[step->first_frame].position : step->callback.position;
}
