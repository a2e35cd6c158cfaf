#include "loop/browser/timers.h"

#include "loop/browser/errors.h"
#include "loop/browser/timer_batch.h"
#include "loop/core/binding.h"
#include "loop/core/callback.h"
#include "loop/core/map.h"
#include "loop/web/event_target.h"

#define CLAMPED_DELAY (4 * MILLISECOND)
#define LONG_DELAY (32 * MILLISECOND)

typedef struct {
    Task task;
    Callback callback;
    int32_t id;
    uint32_t depth; /* of its next run */
    Nanos period;   /* its delay after clamping */
    bool repeats;
} Timer;

struct Timers {
    TaskKind kind;
    TimerBatch batch;
    Map by_id;
    int32_t last_id;
    uint32_t depth; /* of the timer whose callback or microtasks are running, or 0 */
};

static Nanos clamp(const Page *page, const Timer *timer)
{
    bool is_deep = timer->depth >= (uint32_t)TRAIT_OF(page->run, FIRST_CLAMPED_DEPTH);
    return is_deep && timer->period < CLAMPED_DELAY ? CLAMPED_DELAY : timer->period;
}

static void arm_at_once(Page *page, Timer *timer)
{
    timer->task.deadline.sequence = 0;
    queues_post(page, &timer->task);
}

static void discard(Page *page, Timer *timer)
{
    map_remove(&page->timers->by_id, timer->id);
    queues_cancel(page, &timer->task);
    callback_free(page->run, &timer->callback);
    arena_free(timer);
}

/* The first point of the timer's grid after `start`. With nothing else to run, any point will do. */
static Moment next_on_grid(Page *page, const Timer *timer, Moment start)
{
    Run *run = page->run;
    bool is_alone = !queues_have_ready(page) && !queues_have_expected(page);
    Moment due = timer->task.arrival;
    Nanos missed =
        clock_estimate(run, start) - clock_estimate(run, due) - (is_alone ? 0 : 2 * clock_jitter(run));
    due = moment_after(due, ((missed > 0 ? missed / timer->period : 0) + 1) * timer->period);
    while (!is_alone && clock_le(run, due, start))
        due = moment_after(due, timer->period);
    return due;
}

/* An interval's period counts from the start of its run, so the deadline may have passed by now. */
static void rearm(Page *page, Timer *timer, Moment start, bool is_on_grid)
{
    Run *run = page->run;
    Moment due = is_on_grid ? next_on_grid(page, timer, start) : moment_after(start, timer->period);
    if (!TRAIT_OF(run, INTERVAL_GRID) && (!timer->period || !clock_allows(run, clock_sample(run), due)))
        arm_at_once(page, timer);
    else
        queues_expect_again(page, &timer->task, due);
}

static void call(Page *page, const Timer *timer, uint32_t depth)
{
    page->timers->depth = depth;
    errors_end_callback(page->run,
                        !callback_call(page->run, &timer->callback, "timer", page->run->web->global->object));
    page->timers->depth = 0;
}

static void run_interval(Page *page, Timer *timer)
{
    int32_t id = timer->id;
    uint32_t depth = timer->depth++;
    Nanos old_period = timer->period;
    timer->task.delay = timer->period = clamp(page, timer);
    bool has_grid = TRAIT_OF(page->run, INTERVAL_GRID);
    bool is_on_grid = has_grid && timer->period == old_period;
    if (!is_on_grid)
        timer->task.deadline.sequence = ++page->expected_count;
    Moment start = clock_sample(page->run);
    if (has_grid && !timer->period)
        arm_at_once(page, timer);
    call(page, timer, depth);
    if (map_get(&page->timers->by_id, id) && !link_is_listed(&timer->task.in_queue))
        rearm(page, timer, start, is_on_grid);
}

static void run_timer(Page *page, Task *task)
{
    Timer *timer = owner_of(task, Timer, task);
    if (timer->repeats) {
        run_interval(page, timer);
        return;
    }
    map_remove(&page->timers->by_id, timer->id);
    call(page, timer, timer->depth);
    discard(page, timer);
}

static void join_batch(Page *page, Task *task)
{
    timer_batch_add(page, &page->timers->batch, task, task->deadline.sequence != 0);
}

static JSValue run_string(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int magic,
                          JSValueConst *code)
{
    Text text = binding_text(ctx, *code);
    JSValue result = JS_Eval(ctx, text.data, text.size, "<timer>", JS_EVAL_TYPE_GLOBAL);
    JS_FreeCString(ctx, text.data);
    return result;
}

/* A handler that is no function becomes a string now, and runs later as a script. */
static JSValue to_function(JSContext *ctx, JSValueConst handler)
{
    if (JS_IsFunction(ctx, handler))
        return JS_DupValue(ctx, handler);
    JSValue code = JS_ToString(ctx, handler);
    JSValue function = JS_IsException(code) ? code : JS_NewCFunctionData(ctx, run_string, 0, 0, 1, &code);
    JS_FreeValue(ctx, code);
    return function;
}

static Timer *new_timer(Page *page, int32_t delay_ms, bool repeats)
{
    struct Timers *timers = page->timers;
    Timer *timer = arena_alloc(sizeof *timer);
    Nanos delay = delay_ms > 0 ? delay_ms * MILLISECOND : 0;
    *timer =
        (Timer){.id = ++timers->last_id, .depth = timers->depth + 1, .period = delay, .repeats = repeats};
    timer->period = clamp(page, timer);
    /* By the letter of the standard, a timer made in a microtask has no depth. */
    timer->task = (Task){.kind = &timers->kind, .delay = page->is_in_checkpoint ? delay : timer->period};
    timer->task.leeway = delay >= LONG_DELAY ? TRAIT_OF(page->run, LONG_TIMER_LEEWAY_MS) * MILLISECOND : 0;
    timer->task.callback = &timer->callback;
    map_add(&timers->by_id, timer->id, timer);
    return timer;
}

static void arm(Page *page, Timer *timer)
{
    if (timer->period)
        queues_expect(page, &timer->task, moment_after(clock_sample(page->run), timer->period));
    else
        arm_at_once(page, timer);
}

void page_timers_delay(Page *page, Delayed *delayed, Nanos delay, void (*perform)(Page *page, Task *task))
{
    *delayed = (Delayed){.task = {.kind = &delayed->kind, .delay = delay}, .kind = page->timers->kind};
    delayed->kind.perform = perform;
    delayed->task.leeway = TRAIT_OF(page->run, LONG_TIMER_LEEWAY_MS) * MILLISECOND;
    if (delay)
        queues_expect(page, &delayed->task, moment_after(clock_sample(page->run), delay));
    else
        queues_post(page, &delayed->task);
}

static JSValue set_timer(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int repeats)
{
    Run *run = run_of(ctx);
    if (event_target_of(run, this_value) != run->web->global)
        return interface_throw_illegal_invocation(ctx);
    if (!interface_has_arguments(ctx, repeats ? "setInterval" : "setTimeout", argc, 1))
        return JS_EXCEPTION;
    JSValue function = to_function(ctx, argv[0]);
    int32_t delay_ms = 0;
    if (JS_IsException(function) || (argc > 1 && JS_ToInt32(ctx, &delay_ms, argv[1]) < 0)) {
        JS_FreeValue(ctx, function);
        return JS_EXCEPTION;
    }
    Timer *timer = new_timer(page_of(run), delay_ms, repeats);
    callback_init(run, &timer->callback, function, argc - 2, argc > 2 ? argv + 2 : NULL);
    /* The priority of a posted task does not pass to its timers. */
    JS_FreeValue(ctx, timer->callback.context);
    timer->callback.context = JS_UNDEFINED;
    JS_FreeValue(ctx, function);
    arm(page_of(run), timer);
    return JS_NewInt32(ctx, timer->id);
}

static JSValue clear_timer(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    if (event_target_of(run, this_value) != run->web->global)
        return interface_throw_illegal_invocation(ctx);
    int32_t id = 0;
    if (argc > 0 && JS_ToInt32(ctx, &id, argv[0]) < 0)
        return JS_EXCEPTION;
    Timer *timer = map_get(&page_of(run)->timers->by_id, id);
    if (timer)
        discard(page_of(run), timer);
    return JS_UNDEFINED;
}

void page_timers_install(Page *page, JSValueConst window)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        WEB_METHOD_FOR("setTimeout", 1, set_timer, false),
        WEB_METHOD_FOR("setInterval", 1, set_timer, true),
        WEB_METHOD("clearTimeout", 0, clear_timer),
        WEB_METHOD("clearInterval", 0, clear_timer),
    };
    page->timers = arena_new(sizeof *page->timers);
    page->timers->kind = (TaskKind){
        .source = SOURCE_TIMER,
        .rank = RANK_NORMAL,
        .phase = "task",
        .waiting_name = "timer",
        .perform = run_timer,
        .divert = TRAIT_OF(page->run, SINGLE_TIMER_TASK) ? join_batch : NULL,
        .is_noticed_between_tasks = !TRAIT_OF(page->run, TIMER_THREAD),
    };
    timer_batch_init(&page->timers->batch);
    binding_add(page->run->ctx, window, FUNCTIONS);
}
