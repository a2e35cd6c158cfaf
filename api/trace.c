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
    if (step->kind == STEP_CHOICE)
        buffer_printf(out, ",\"option\":%u,\"options\":%u", step->index, step->options);
    if (step->due_ns != NOT_DUE) {
        WRITE(out, ",\"due\":");
        write_milliseconds(out, step->due_ns);
    }
}

static Position position_of(const Trace *trace, const Step *step)
{
    return step->frame_count ? trace->frames[step->first_frame].position : step->callback.position;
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
    write_position(out, run, position_of(trace, step));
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

static void write_step_text(Buffer *out, const Run *run, const Trace *trace, size_t index)
{
    const Step *step = &trace->steps[index];
    buffer_printf(out, "%6zu %10.3f %4u  %-8s %-8s", index, (double)step->time_ns / 1e6, step->turn,
                  step->phase, STEP_NAMES[step->kind]);
    if (step->what)
        buffer_printf(out, " %s", step->what);
    if (step->item != NO_STEP)
        buffer_printf(out, " #%u", step->item);
    if (step->kind == STEP_LOG || step->callback.name.size) {
        WRITE(out, " ");
        write_harmless(out, step->kind == STEP_LOG
                                ? outcome_text(run->outcome, run->outcome->log[step->index].text)
                                : trace_name(trace, &step->callback));
    }
    if (step->due_ns != NOT_DUE)
        buffer_printf(out, " until %.3f", (double)step->due_ns / 1e6);
    if (position_of(trace, step).line)
        buffer_printf(out, " (line %u)", position_of(trace, step).line);
    WRITE(out, "\n");
}

void trace_write_text(Buffer *out, const Run *run)
{
    const Trace *trace = run->outcome->trace;
    WRITE(out, "  step         ms turn  phase    kind\n");
    for (size_t i = 0; i < trace->step_count; i++)
        write_step_text(out, run, trace, i);
    buffer_add_string(out, trace->is_cut ? "(the trace is full)\n\n" : "\n");
}
