#include "api/trace.h"

#include "api/writer.h"

const char *const STEP_NAMES[STEP_KIND_COUNT] = {"phase",  "wait", "start", "enqueue", "dequeue",
                                                 "cancel", "call", "log",   "error",   "choice"};

#define WRITE_WORD(out, key, word) \
    (WRITE(out, ",\"" key "\":\""), write_bytes(out, word, strlen(word)), WRITE(out, "\""))
#define WRITE_NUMBER(out, key, number) (WRITE(out, ",\"" key "\":"), write_unsigned(out, number))

static void write_position(Buffer *out, const Run *run, Position position)
{
    if (!position.line)
        return;
    WRITE_NUMBER(out, "line", position.line);
    WRITE_NUMBER(out, "column", position.column);
    if (position.file) {
        WRITE(out, ",\"file\":");
        write_string(out, run_file_name(run, position));
    }
}

static void write_frame(Buffer *out, const Run *run, const Trace *trace, const Frame *frame)
{
    WRITE(out, "{\"name\":");
    write_string(out, trace_name(trace, frame));
    write_position(out, run, frame->position);
    WRITE(out, "}");
}

static void write_details(Buffer *out, const Step *step)
{
    if (step->queue)
        WRITE_WORD(out, "queue", step->queue);
    if (step->what)
        WRITE_WORD(out, "what", step->what);
    if (step->item != NO_STEP)
        WRITE_NUMBER(out, "item", step->item);
    if (step->cause != NO_STEP)
        WRITE_NUMBER(out, "cause", step->cause);
    if (step->kind == STEP_LOG || step->kind == STEP_ERROR)
        WRITE_NUMBER(out, "index", step->index);
    if (step->kind == STEP_CHOICE) {
        WRITE_NUMBER(out, "option", step->index);
        WRITE_NUMBER(out, "options", step->options);
    }
    if (step->due_ns != NOT_DUE) {
        WRITE(out, ",\"due\":");
        write_milliseconds(out, step->due_ns);
    }
}

void trace_write_step(Buffer *out, const Run *run, const Trace *trace, size_t index)
{
    const Step *step = &trace->steps[index];
    WRITE(out, "{\"time\":");
    write_milliseconds(out, step->time_ns);
    WRITE_WORD(out, "kind", STEP_NAMES[step->kind]);
    WRITE_WORD(out, "phase", step->phase);
    WRITE_NUMBER(out, "turn", step->turn);
    write_details(out, step);
    write_position(out, run, trace_position(trace, step));
    if (step->callback.position.line) {
        WRITE(out, ",\"callback\":");
        write_frame(out, run, trace, &step->callback);
    }
    WRITE(out, ",\"stack\":[");
    for (uint32_t i = 0; i < step->frame_count; i++) {
        write_separator(out);
        write_frame(out, run, trace, &trace->frames[step->first_frame + i]);
    }
    WRITE(out, "]}");
}

void trace_write_json(Buffer *out, const Run *run)
{
    const Trace *trace = run->outcome->trace;
    buffer_printf(out, ",\"traceComplete\":%s,\"trace\":[", trace->is_cut ? "false" : "true");
    for (size_t i = 0; i < trace->step_count; i++) {
        write_separator(out);
        trace_write_step(out, run, trace, i);
    }
    WRITE(out, "]");
}
