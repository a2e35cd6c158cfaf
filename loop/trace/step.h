/* A trace: what the loop did, step by step. docs/trace.md says what each kind means. */
#pragma once

#include "loop/loop.h"

typedef enum {
    STEP_PHASE,
    STEP_WAIT,
    STEP_START,
    STEP_ENQUEUE,
    STEP_DEQUEUE,
    STEP_CANCEL,
    STEP_CALL,
    STEP_LOG,
    STEP_ERROR,
    STEP_CHOICE,
    STEP_KIND_COUNT
} StepKind;

#define NO_STEP UINT32_MAX
#define NOT_DUE INT64_MIN

enum { MOST_STEPS = 250000, MOST_FRAMES = 16 };

/* `name` is in Trace.names, and is empty for a function without one. */
typedef struct {
    Span name;
    Position position;
} Frame;

typedef struct {
    StepKind kind;
    uint32_t turn;
    const char *phase;
    const char *queue; /* these two are NULL where they do not apply */
    const char *what;
    int64_t time_ns;
    int64_t due_ns;
    uint32_t cause;
    uint32_t item;        /* the step that first named it */
    uint32_t index;       /* of a line or an error, or the option that was chosen */
    uint32_t options;     /* of a choice */
    Frame callback;       /* of an item; its line is 0 if it is not the program's own */
    uint32_t first_frame; /* the stack in Trace.frames, innermost first */
    uint32_t frame_count;
} Step;

typedef struct Trace {
    const Step *steps;
    size_t step_count;
    const Frame *frames;
    const char *names; /* valid UTF-8 */
    bool is_cut;       /* the run went on after MOST_STEPS */
} Trace;
