#include "api/stream.h"

#include "api/trace.h"
#include "api/writer.h"

enum { BATCH_SIZE = 1 << 15 };

typedef struct {
    Run run;
    const ApiOutlet *outlet;
    Buffer *events;
    bool has_parsed; /* until then the answer may yet be a problem, whose status a sent event would fix */
} Stream;

static void flush(void *opaque)
{
    Stream *stream = opaque;
    if (!stream->has_parsed || !stream->events->size)
        return;
    stream->outlet->send(stream->outlet->opaque, buffer_text(stream->events));
    stream->events->size = 0;
}

static void reopen_object(Buffer *out)
{
    out->size -= strlen("}");
}

static void write_line(Buffer *out, const Outcome *outcome, const LogLine *line)
{
    reopen_object(out);
    buffer_printf(out, ",\"level\":\"%s\",\"text\":", line->level);
    write_string(out, outcome_text(outcome, line->text));
    WRITE(out, "}");
}

static void on_step(void *opaque, const Outcome *so_far)
{
    Stream *stream = opaque;
    Buffer *out = stream->events;
    size_t index = so_far->trace->step_count - 1;
    const Step *step = &so_far->trace->steps[index];
    stream->run.outcome = so_far;
    buffer_printf(out, "event: step\nid: %zu\ndata: ", index);
    trace_write_step(out, &stream->run, so_far->trace, index);
    if (step->kind == STEP_LOG)
        write_line(out, so_far, &so_far->log[step->index]);
    WRITE(out, "\n\n");
    stream->has_parsed |= step->kind == STEP_CALL || step->kind == STEP_WAIT;
    if (step->kind == STEP_LOG || out->size >= BATCH_SIZE)
        flush(stream);
}

const Outcome *stream_run(const Program *program, RunOptions options, const ApiOutlet *outlet, Buffer *events)
{
    Stream stream = {.run = {options.model, program, NULL}, .outlet = outlet, .events = events};
    options.traces = true;
    options.observer = &(RunObserver){on_step, flush, &stream};
    return loop_run(program, &options);
}

void stream_write_result(Buffer *events, const Run *run)
{
    Outcome untraced = *run->outcome;
    untraced.trace = NULL;
    WRITE(events, "event: result\ndata: ");
    run_write_json(events, &(Run){run->model, run->program, &untraced});
    if (run->outcome->trace->is_cut) {
        reopen_object(events);
        WRITE(events, ",\"traceComplete\":false}");
    }
    WRITE(events, "\n\n");
}
