/* Records the steps of a run as they happen. It changes nothing that a program can see, and while it is off
 * each of these costs one test.
 *
 * An item is a piece of work, known by the address of whatever stands for it. `queue` and `what` are static
 * strings: where it waits, and the API that it comes from. */
#pragma once

#include "loop/core/run.h"
#include "loop/trace/step.h"

#include <string.h>

#define TRACE(run, call) ((run)->tracer ? (call) : (void)0)

/* The item begins to wait for a moment, or for an event if `due` is NULL. If it was waiting, that is
 * cancelled. */
void trace_start(Run *run, const void *item, const char *queue, const char *what, JSValueConst callback,
                 const Moment *due);

/* The item is ready. One that was started keeps its queue and callback. */
void trace_enqueue(Run *run, const void *item, const char *queue, const char *what, JSValueConst callback);

/* Whether it has been started and is not ready yet. */
bool trace_is_waiting(Run *run, const void *item);

/* It leaves its queue to run; one that was only started has become ready just now. Both ignore an item that
 * is not waiting. */
void trace_dequeue(Run *run, const void *item);
void trace_cancel(Run *run, const void *item);

/* For a microtask that the host queues with JS_EnqueueJob, which the engine does not report. */
void trace_enqueue_microtask(Run *run, const char *what, JSValueConst callback);

/* Names the function of the next call, where that is not its item's callback. */
void trace_announce_call(Run *run, JSValueConst function);

void trace_dequeue_microtask(Run *run);
void trace_call(Run *run);
void trace_wait(Run *run, Nanos until);
void trace_choice(Run *run, uint32_t option, uint32_t count);

/* Tells the observer, if there is one, that the next step may be long in coming. */
void trace_lull(Run *run);

/* STEP_PHASE, or STEP_LOG or STEP_ERROR with the index of the entry. */
void trace_note(Run *run, StepKind kind, size_t index);

static inline void trace_set_phase(Run *run, const char *phase)
{
    bool is_change = run->tracer && strcmp(run->phase, phase) != 0;
    run->phase = phase;
    if (is_change)
        trace_note(run, STEP_PHASE, 0);
}

/* For the run itself. The trace is valid until the next run. */
void trace_begin(Run *run);
const Trace *trace_so_far(void);
