#include "loop/core/limits.h"

#include "loop/core/log.h"
#include "loop/core/watchdog.h"
#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

#include <stdio.h>
#include <stdlib.h>

/* The engine interrupts every 10,000 branches and calls. A compiling engine takes at least this long for
 * them. */
#define WORK_BETWEEN_INTERRUPTS (10 * MICROSECOND)

static Run *watched;

static _Noreturn void out_of_memory(void)
{
    run_stop_at_limit(watched, "memoryMb", watched->options->limits.memory_mb,
                      "The program ran out of memory.");
}

static _Noreturn void out_of_time(void)
{
    char cause[96];
    snprintf(cause, sizeof cause, "Processor time ran out in a callback of the %s queue.", watched->queue);
    run_stop_at_limit(watched, "cpuMs", watched->options->limits.cpu_ms, cause);
}

static _Noreturn void out_of_callbacks(Run *run)
{
    char cause[96];
    snprintf(cause, sizeof cause, "Callbacks kept coming, the last from the %s queue.", run->queue);
    run_stop_at_limit(run, "callbacks", run->options->limits.callbacks, cause);
}

static int interrupt(JSContext *ctx, void *opaque)
{
    Run *run = opaque;
    clock_work(run, WORK_BETWEEN_INTERRUPTS);
    TRACE(run, trace_lull(run));
    limits_check(run);
    return 0;
}

void limits_start(Run *run)
{
    watched = run;
    JS_SetInterruptHandler(JS_GetRuntime(run->ctx), interrupt, run);
    size_t memory = (size_t)run->options->limits.memory_mb << 20;
    arena_limit(memory, out_of_memory);
    /* Most runs end before a collection of cycles could pay. */
    if (!run->callbacks)
        JS_SetGCThreshold(JS_GetRuntime(run->ctx), memory / 8);
    watchdog_start(run->options->limits.cpu_ms, out_of_time);
}

void limits_lift(void)
{
    watchdog_stop();
    arena_limit(SIZE_MAX / 2, abort);
}

void limits_check(Run *run)
{
    if (watchdog_is_due())
        out_of_time();
    if (run->callbacks > run->options->limits.callbacks)
        out_of_callbacks(run);
    uint32_t wall_ms = run->options->limits.wall_ms;
    if (run->options->real_clock && clock_peek(run) > wall_ms * MILLISECOND)
        run_stop_at_limit(run, "wallMs", wall_ms, "The real time that a run may take ran out.");
}

static void add_waiting(const char *what, size_t count, void *opaque)
{
    Buffer *list = opaque;
    if (count)
        buffer_printf(list, "%s%zu %s%s", list->size ? ", " : "", count, what, count == 1 ? "" : "s");
}

Span limits_describe(Run *run, const char *cause)
{
    Buffer waiting = {0};
    Buffer sentence = {0};
    add_waiting("microtask", engine_job_count(run->ctx), &waiting);
    run->host->list_waiting(run, add_waiting, &waiting);
    buffer_add_string(&sentence, cause);
    if (waiting.size)
        buffer_printf(&sentence, " Still waiting: %s.", buffer_text(&waiting).data);
    Span span = log_keep(buffer_text(&sentence));
    buffer_free(&waiting);
    buffer_free(&sentence);
    return span;
}
