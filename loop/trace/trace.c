#include "loop/core/map.h"
#include "loop/trace/record.h"

typedef struct Tracer {
    Map items;         /* to the latest step of each, plus 1 */
    uint32_t running;  /* the latest call */
    uint32_t dequeued; /* since then */
    Frame announced;   /* the function of the next call, if it has a line */
    uint64_t jobs_queued;
    uint64_t jobs_run;
} Tracer;

static Step blank(const Run *run, StepKind kind)
{
    return (Step){.kind = kind, .due_ns = NOT_DUE, .cause = run->tracer->running, .item = NO_STEP};
}

static uint32_t take_latest(Run *run, uint64_t item)
{
    return (uint32_t)((uintptr_t)map_remove(&run->tracer->items, item) - 1);
}

static void set_latest(Run *run, uint64_t item, uint32_t step)
{
    if (step != NO_STEP)
        map_add(&run->tracer->items, item, (char *)NULL + step + 1);
}

/* The next step of the item whose latest is given. */
static uint32_t continue_item(Run *run, uint32_t latest, StepKind kind)
{
    Step step = *record_at(latest);
    step.kind = kind;
    step.due_ns = NOT_DUE;
    step.cause = kind == STEP_CANCEL ? run->tracer->running : latest;
    return record_step(run, step);
}

static void begin_item(Run *run, uint64_t item, Step step, JSValueConst callback)
{
    if (trace_so_far()->is_cut)
        return;
    step.item = (uint32_t)trace_so_far()->step_count;
    step.callback = record_frame(run, engine_describe_function(run->ctx, callback));
    set_latest(run, item, record_step(run, step));
}

void trace_start(Run *run, const void *item, const char *queue, const char *what, JSValueConst callback,
                 const Moment *due)
{
    trace_cancel(run, item);
    Step step = blank(run, STEP_START);
    step.queue = queue;
    step.what = what;
    step.due_ns = due ? clock_estimate(run, *due) : NOT_DUE;
    begin_item(run, (uintptr_t)item, step, callback);
}

static void enqueue(Run *run, uint64_t item, const char *queue, const char *what, JSValueConst callback)
{
    uint32_t latest = take_latest(run, item);
    if (latest != NO_STEP) {
        set_latest(run, item,
                   record_at(latest)->kind == STEP_START ? continue_item(run, latest, STEP_ENQUEUE) : latest);
        return;
    }
    Step step = blank(run, STEP_ENQUEUE);
    step.queue = queue;
    step.what = what;
    begin_item(run, item, step, callback);
}

void trace_enqueue(Run *run, const void *item, const char *queue, const char *what, JSValueConst callback)
{
    enqueue(run, (uintptr_t)item, queue, what, callback);
}

bool trace_is_waiting(Run *run, const void *item)
{
    uintptr_t latest = (uintptr_t)map_get(&run->tracer->items, (uintptr_t)item);
    return latest && record_at((uint32_t)latest - 1)->kind == STEP_START;
}

static void dequeue(Run *run, uint64_t item)
{
    uint32_t latest = take_latest(run, item);
    if (latest != NO_STEP && record_at(latest)->kind == STEP_START)
        latest = continue_item(run, latest, STEP_ENQUEUE);
    if (latest != NO_STEP)
        run->tracer->running = run->tracer->dequeued = continue_item(run, latest, STEP_DEQUEUE);
}

void trace_dequeue(Run *run, const void *item)
{
    dequeue(run, (uintptr_t)item);
}

void trace_cancel(Run *run, const void *item)
{
    uint32_t latest = take_latest(run, (uintptr_t)item);
    if (latest != NO_STEP)
        continue_item(run, latest, STEP_CANCEL);
}

/* Microtasks run in the order of their queueing, so a count names each. Odd numbers are no addresses. */
static uint64_t job_item(uint64_t count)
{
    return 2 * count + 1;
}

void trace_enqueue_microtask(Run *run, const char *what, JSValueConst callback)
{
    enqueue(run, job_item(run->tracer->jobs_queued++), "microtask", what, callback);
}

static void observe_job(JSContext *ctx, EngineJob job, JSValueConst callback)
{
    trace_enqueue_microtask(run_of(ctx), engine_job_name(job), callback);
}

void trace_dequeue_microtask(Run *run)
{
    dequeue(run, job_item(run->tracer->jobs_run++));
}

void trace_announce_call(Run *run, JSValueConst function)
{
    if (!trace_so_far()->is_cut)
        run->tracer->announced = record_frame(run, engine_describe_function(run->ctx, function));
}

static bool makes_own_calls(const Run *run, const Step *item)
{
    return strcmp(item->queue, "microtask") == 0 && strcmp(item->what, run->queue) != 0;
}

void trace_call(Run *run)
{
    Tracer *tracer = run->tracer;
    const Step *item = tracer->dequeued == NO_STEP ? NULL : record_at(tracer->dequeued);
    tracer->dequeued = NO_STEP;
    if (item && makes_own_calls(run, item))
        return;
    Step step = blank(run, STEP_CALL);
    step.what = run->queue;
    step.callback = item && !tracer->announced.position.line ? item->callback : tracer->announced;
    tracer->announced = (Frame){0};
    tracer->running = record_step(run, step);
}

void trace_wait(Run *run, Nanos until)
{
    Step step = blank(run, STEP_WAIT);
    step.cause = NO_STEP;
    step.due_ns = until;
    record_step(run, step);
}

void trace_choice(Run *run, uint32_t option, uint32_t count)
{
    Step step = blank(run, STEP_CHOICE);
    step.index = option;
    step.options = count;
    record_step(run, step);
}

void trace_note(Run *run, StepKind kind, size_t index)
{
    if (kind == STEP_PHASE && !engine_is_running(run->ctx))
        run->tracer->running = run->tracer->dequeued;
    Step step = blank(run, kind);
    step.index = (uint32_t)index;
    record_step(run, step);
}

void trace_begin(Run *run)
{
    record_clear();
    run->tracer = arena_new(sizeof(Tracer));
    run->tracer->running = run->tracer->dequeued = NO_STEP;
    engine_observe_jobs(run->ctx, observe_job);
    trace_note(run, STEP_PHASE, 0);
}
