#include "loop/browser/scheduling/posted.h"

#include "loop/browser/errors.h"
#include "loop/browser/scheduling/priority_event.h"
#include "loop/browser/timers.h"
#include "loop/core/binding.h"
#include "loop/core/callback.h"
#include "loop/core/choice.h"
#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

static const TaskRank RANKS[] = {RANK_BLOCKING_CONTINUATION,   RANK_BLOCKING,  RANK_CONTINUATION, RANK_NORMAL,
                                 RANK_BACKGROUND_CONTINUATION, RANK_BACKGROUND};
enum { LEVEL_COUNT = COUNT_OF(RANKS), FIRST_BACKGROUND_LEVEL = 4 };

/* It lives until it has run or been canceled, and its turn has too. */
typedef struct {
    Delayed turn;          /* first the wait for its delay, if it has one */
    Task place;            /* in `ready` */
    JSValue run;           /* undefined once it has started or been canceled */
    JSValueConst callback; /* the program's own, which `run` keeps alive */
    int32_t id;
    int32_t level;
    bool is_delayed;
} PostedTask;

struct Posted {
    Link ready[LEVEL_COUNT];
    Map by_id; /* those that have not started */
    int32_t last_id;
};

static void free_if_done(PostedTask *posted)
{
    if (JS_IsUndefined(posted->run) && !link_is_listed(&posted->turn.task.in_source))
        arena_free(posted);
}

/* Hands over its function. */
static JSValue withdraw(Page *page, PostedTask *posted)
{
    JSValue run = posted->run;
    posted->run = JS_UNDEFINED;
    list_remove(&posted->place.in_queue);
    map_remove(&page->posted->by_id, posted->id);
    free_if_done(posted);
    return run;
}

/* NULL if none is ready above that level. */
static PostedTask *first_above(const struct Posted *all, size_t end)
{
    for (size_t level = 0; level < end; level++)
        if (!list_is_empty(&all->ready[level]))
            return owner_of(all->ready[level].next, PostedTask, place.in_queue);
    return NULL;
}

bool posted_has_foreground(const Page *page)
{
    return page->posted && first_above(page->posted, FIRST_BACKGROUND_LEVEL);
}

/* Takes the function. The promise of a task is settled only after the microtasks of its callback. */
static void call(Page *page, JSValue function)
{
    JSContext *ctx = page->run->ctx;
    callback_enter(page->run, "postTask");
    while (JS_IsFunction(ctx, function)) {
        JSValue next = JS_Call(ctx, function, JS_UNDEFINED, 0, NULL);
        JS_FreeValue(ctx, function);
        errors_end_callback(page->run, JS_IsException(next));
        function = next;
    }
}

static void take_turn(Page *page, Task *turn)
{
    free_if_done(owner_of(turn, PostedTask, turn.task));
    PostedTask *first = first_above(page->posted, LEVEL_COUNT);
    if (!first)
        return;
    TRACE(page->run, trace_dequeue(page->run, &first->place));
    call(page, withdraw(page, first));
}

static void set_kind(PostedTask *posted)
{
    posted->turn.task.kind = &posted->turn.kind;
    posted->turn.kind = (TaskKind){.source = SOURCE_SCHEDULER,
                                   .rank = RANKS[posted->level],
                                   .phase = "task",
                                   .waiting_name = "posted task",
                                   .perform = take_turn};
}

static void make_ready(Page *page, PostedTask *posted, void (*queue)(Page *page, Task *task))
{
    sources_remove(page, &posted->turn.task);
    posted->is_delayed = false;
    posted->turn.task.delay = 0;
    set_kind(posted);
    queue(page, &posted->turn.task);
    TRACE(page->run, trace_enqueue(page->run, &posted->place, "scheduler", "postTask", posted->callback));
    posted->place.age = posted->turn.task.age;
    list_append(&page->posted->ready[posted->level], &posted->place.in_queue);
}

static void end_delay(Page *page, Task *task)
{
    make_ready(page, owner_of(task, PostedTask, turn.task), queues_append);
}

static void expect_in_rank(Page *page, PostedTask *posted, Moment due)
{
    set_kind(posted);
    posted->turn.kind.perform = posted->turn.kind.divert = end_delay;
    posted->turn.kind.is_noticed_between_tasks = true;
    queues_expect(page, &posted->turn.task, due);
}

static void start_delay(Page *page, PostedTask *posted, Nanos delay)
{
    posted->is_delayed = true;
    if (TRAIT_OF(page->run, TASK_DELAY_IS_TIMER)) {
        page_timers_delay(page, &posted->turn, delay, end_delay);
        return;
    }
    posted->turn.task.delay = delay;
    posted->turn.task.leeway = TRAIT_OF(page->run, LONG_TIMER_LEEWAY_MS) * MILLISECOND;
    expect_in_rank(page, posted, moment_after(clock_sample(page->run), delay));
    TRACE(page->run, trace_start(page->run, &posted->place, "scheduler", "postTask", posted->callback,
                                 &posted->turn.task.arrival));
}

static int32_t whole_number(JSContext *ctx, JSValueConst value)
{
    int32_t number = 0;
    JS_ToInt32(ctx, &number, value);
    return number;
}

static JSValue post(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    PostedTask *posted = arena_alloc(sizeof *posted);
    *posted = (PostedTask){.run = JS_DupValue(ctx, argv[2]),
                           .callback = argv[3],
                           .id = ++page->posted->last_id,
                           .level = whole_number(ctx, argv[0])};
    map_add(&page->posted->by_id, posted->id, posted);
    Nanos delay = whole_number(ctx, argv[1]) * MILLISECOND;
    set_kind(posted);
    if (delay)
        start_delay(page, posted, delay);
    else
        make_ready(page, posted, queues_post);
    return JS_NewInt32(ctx, posted->id);
}

static JSValue cancel(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    PostedTask *posted = map_get(&page->posted->by_id, whole_number(ctx, argv[0]));
    if (!posted)
        return JS_UNDEFINED;
    if (posted->is_delayed || TRAIT_OF(page->run, PRIORITY_CHANGE_MOVES_TASK))
        queues_cancel(page, &posted->turn.task);
    TRACE(page->run, trace_cancel(page->run, &posted->place));
    JS_FreeValue(ctx, withdraw(page, posted));
    return JS_UNDEFINED;
}

static bool is_older(const Link *list, const Link *link, const Task *task)
{
    return link != list && owner_of(link, Task, in_queue)->age < task->age;
}

/* Moves a listed task to its place by age in `list`. Unless that is the end, the search starts at `*last`,
 * the task that was moved before, so moving many in order takes one pass. */
static void move_by_age(Link *list, Task *task, Task **last)
{
    list_remove(&task->in_queue);
    Link *next = *last && (*last)->age < task->age ? (*last)->in_queue.next : list->next;
    if (is_older(list, list->previous, task))
        next = list;
    while (is_older(list, next, task))
        next = next->next;
    list_append(next, &task->in_queue);
    *last = task;
}

typedef struct {
    int32_t level;
    Task *last_place;
    Task *last_turn;
} Move;

static void move_one(Page *page, PostedTask *posted, Move *move)
{
    Task *turn = &posted->turn.task;
    posted->level = move->level;
    if (!posted->is_delayed)
        move_by_age(&page->posted->ready[move->level], &posted->place, &move->last_place);
    if (!TRAIT_OF(page->run, PRIORITY_CHANGE_MOVES_TASK))
        return;
    if (posted->is_delayed) {
        queues_cancel(page, turn);
        expect_in_rank(page, posted, turn->arrival);
    } else if (link_is_listed(&turn->in_queue)) {
        set_kind(posted);
        move_by_age(&page->queues[turn->kind->rank].ready, turn, &move->last_turn);
    }
}

static JSValue move_all(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    Move move = {.level = whole_number(ctx, argv[1])};
    int64_t count = 0;
    JS_GetLength(ctx, argv[0], &count);
    for (int64_t i = 0; i < count; i++) {
        PostedTask *posted =
            map_get(&page->posted->by_id, whole_number(ctx, JS_GetPropertyInt64(ctx, argv[0], i)));
        if (posted)
            move_one(page, posted, &move);
    }
    return JS_UNDEFINED;
}

static JSValue set_settled_context(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    engine_set_settled_context(ctx, argv[0]);
    return JS_UNDEFINED;
}

static JSValue drops_priority(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Run *run = run_of(ctx);
    return JS_NewBool(ctx, TRAIT_OF(run, ANY_TASK_SOURCE)
                               ? choice_make(run, 2) != 0
                               : TRAIT_OF(run, SETTLED_PROMISE_DROPS_PRIORITY) != 0);
}

void posted_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("post", 4, post),
        JS_CFUNC_DEF("cancel", 1, cancel),
        JS_CFUNC_DEF("move", 2, move_all),
        JS_CFUNC_DEF("changeAt", 2, priority_event_at),
        JS_CFUNC_DEF("setSettledContext", 1, set_settled_context),
        JS_CFUNC_DEF("dropsPriority", 0, drops_priority),
    };
    struct Posted *all = page_of(run)->posted = arena_new(sizeof *all);
    for (size_t level = 0; level < LEVEL_COUNT; level++)
        list_init(&all->ready[level]);
    binding_add(run->ctx, exports, FUNCTIONS);
}
