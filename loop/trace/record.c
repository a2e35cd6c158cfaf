#include "loop/trace/record.h"

#include "loop/core/binding.h"
#include "loop/core/log.h"
#include "loop/core/source.h"
#include "loop/core/watchdog.h"

#include <string.h>

enum { LONGEST_NAME = 80, KEPT_CAPACITY = 1 << 20, RECENT_NAMES = 64 };

static Buffer steps;
static Buffer frames;
static Buffer names;
static Span recent_names[RECENT_NAMES];
static Trace trace;

void record_clear(void)
{
    Buffer *buffers[] = {&steps, &frames, &names};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        if (buffers[i]->capacity > KEPT_CAPACITY)
            buffer_free(buffers[i]);
        buffers[i]->size = 0;
    }
    memset(recent_names, 0, sizeof recent_names);
    trace = (Trace){0};
}

/* The same few names come again and again, so a small table catches most repeats. */
static Span keep_name(Text name)
{
    name.size = name.size < LONGEST_NAME ? name.size : LONGEST_NAME;
    Span *recent = &recent_names[(name.size * 7 + (uint8_t)name.data[name.size / 2]) % RECENT_NAMES];
    if (recent->size != name.size || memcmp(names.data + recent->start, name.data, name.size) != 0)
        *recent = log_keep_in(&names, name);
    return *recent;
}

Frame record_frame(Run *run, EngineFrame frame)
{
    Text name = JS_IsString(frame.name) ? binding_text(run->ctx, frame.name) : (Text){0};
    Frame kept = {name.size ? keep_name(name) : (Span){0}, source_position_of_place(run, frame.place)};
    JS_FreeCString(run->ctx, name.data);
    return kept;
}

static void show_step(const RunObserver *observer)
{
    watchdog_hold(true);
    Outcome so_far = *log_so_far();
    so_far.trace = trace_so_far();
    observer->step(observer->opaque, &so_far);
    watchdog_hold(false);
}

void trace_lull(Run *run)
{
    const RunObserver *observer = run->options->observer;
    if (!observer)
        return;
    watchdog_hold(true);
    observer->lull(observer->opaque);
    watchdog_hold(false);
}

uint32_t record_step(Run *run, Step step)
{
    trace.is_cut = trace.step_count == MOST_STEPS;
    if (trace.is_cut)
        return NO_STEP;
    EngineFrame stack[MOST_FRAMES];
    step.phase = run->phase;
    step.turn = run->turn;
    step.time_ns = clock_peek(run);
    step.first_frame = (uint32_t)(frames.size / sizeof(Frame));
    step.frame_count = (uint32_t)engine_list_frames(run->ctx, stack, MOST_FRAMES);
    for (uint32_t i = 0; i < step.frame_count; i++) {
        Frame frame = record_frame(run, stack[i]);
        watchdog_add(&frames, &frame, sizeof frame);
    }
    watchdog_add(&steps, &step, sizeof step);
    trace.step_count++;
    if (run->options->observer)
        show_step(run->options->observer);
    return (uint32_t)trace.step_count - 1;
}

const Step *record_at(uint32_t index)
{
    return (const Step *)steps.data + index;
}

const Trace *trace_so_far(void)
{
    trace.steps = (const Step *)steps.data;
    trace.frames = (const Frame *)frames.data;
    trace.names = buffer_text(&names).data;
    return &trace;
}
