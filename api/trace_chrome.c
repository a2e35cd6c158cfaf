/* A trace as slices on a timeline: one track for the phases, one for the callbacks, and a span for each item.
 */
#include "api/trace.h"
#include "api/writer.h"

enum { TRACK_PHASES = 1, TRACK_CALLBACKS };

/* Many steps share one virtual instant, so each is drawn at least this long after the one before. */
enum { LEAST_STEP_NS = 1000 };

typedef struct {
    Buffer *out;
    const Run *run;
    int64_t now_ns;
    bool is_open[TRACK_CALLBACKS + 1];
} Timeline;

/* Leaves the event's object open. */
static void begin_event(Timeline *timeline, char type, int track, Text name)
{
    Buffer *out = timeline->out;
    write_separator(out);
    WRITE(out, "{\"ph\":\"");
    write_bytes(out, &type, 1);
    WRITE(out, "\",\"pid\":1,\"tid\":");
    write_integer(out, track);
    WRITE(out, ",\"ts\":");
    write_thousandths(out, (uint64_t)timeline->now_ns);
    WRITE(out, ",\"name\":");
    write_string(out, name);
}

static void close_slice(Timeline *timeline, int track)
{
    if (timeline->is_open[track]) {
        begin_event(timeline, 'E', track, text_of(""));
        WRITE(timeline->out, "}");
    }
    timeline->is_open[track] = false;
}

static void open_slice(Timeline *timeline, int track, const char *name, const Step *step)
{
    close_slice(timeline, track);
    begin_event(timeline, 'B', track, text_of(name));
    buffer_printf(timeline->out, ",\"args\":{\"turn\":%u,\"line\":%u,\"function\":", step->turn,
                  step->callback.position.line);
    write_string(timeline->out, trace_name(timeline->run->outcome->trace, &step->callback));
    WRITE(timeline->out, "}}");
    timeline->is_open[track] = true;
}

static void write_step(Timeline *timeline, const Step *step, size_t index)
{
    const Outcome *outcome = timeline->run->outcome;
    if (step->kind == STEP_PHASE || step->kind == STEP_WAIT || step->kind == STEP_DEQUEUE)
        close_slice(timeline, TRACK_CALLBACKS);
    if (step->kind == STEP_PHASE) {
        open_slice(timeline, TRACK_PHASES, step->phase, step);
    } else if (step->kind == STEP_CALL) {
        open_slice(timeline, TRACK_CALLBACKS, step->what, step);
    } else if (step->kind == STEP_LOG || step->kind == STEP_ERROR) {
        Span text =
            step->kind == STEP_LOG ? outcome->log[step->index].text : outcome->errors[step->index].message;
        begin_event(timeline, 'i', TRACK_CALLBACKS, outcome_text(outcome, text));
        WRITE(timeline->out, ",\"s\":\"t\"}");
    } else if (step->item == index || step->kind == STEP_DEQUEUE || step->kind == STEP_CANCEL) {
        begin_event(timeline, step->item == index ? 'b' : 'e', TRACK_CALLBACKS, text_of(step->queue));
        buffer_printf(timeline->out, ",\"cat\":\"waiting\",\"id\":%u}", step->item);
    }
}

void trace_write_chrome(Buffer *out, const Run *run)
{
    const Trace *trace = run->outcome->trace;
    Timeline timeline = {.out = out, .run = run};
    WRITE(out, "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[");
    for (int track = TRACK_PHASES; track <= TRACK_CALLBACKS; track++) {
        begin_event(&timeline, 'M', track, text_of("thread_name"));
        buffer_printf(out, ",\"args\":{\"name\":\"%s\"}}", track == TRACK_PHASES ? "phases" : "callbacks");
    }
    for (size_t i = 0; i < trace->step_count; i++) {
        if (trace->steps[i].time_ns > timeline.now_ns)
            timeline.now_ns = trace->steps[i].time_ns;
        write_step(&timeline, &trace->steps[i], i);
        timeline.now_ns += LEAST_STEP_NS;
    }
    close_slice(&timeline, TRACK_CALLBACKS);
    close_slice(&timeline, TRACK_PHASES);
    WRITE(out, "]}\n");
}
