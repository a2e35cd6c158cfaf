#include "loop/browser/scheduling/idle.h"

#include "loop/browser/scheduling/frames.h"
#include "loop/browser/scheduling/requests.h"
#include "loop/browser/timers.h"
#include "loop/core/binding.h"
#include "loop/trace/trace.h"

#define LONGEST_PERIOD (50 * MILLISECOND)
#define TYPICAL_FIRST_PERIOD (7 * MILLISECOND)
#define LATEST_FIRST_PERIOD (2 * FRAME_PERIOD)

typedef struct {
    Requested request;
    Delayed timeout; /* its task has no kind if there is none */
} IdleRequest;

struct Idle {
    Task task;
    Requests requests;
    int32_t last_id; /* of the callbacks that belong to the current period */
    Nanos deadline;
    Nanos next_period;
    bool is_running;
};

typedef struct {
    Nanos time;
    bool did_time_out;
} Deadline;

static JSClassID deadline_class;

static JSValue time_remaining(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Deadline *deadline = JS_GetOpaque(this_value, deadline_class);
    if (!deadline)
        return interface_throw_illegal_invocation(ctx);
    Nanos left = deadline->time - clock_read(run_of(ctx));
    left -= left % (TRAIT_OF(run_of(ctx), CLOCK_STEP_US) * MICROSECOND);
    return JS_NewNumber(ctx, left > 0 ? (double)left / MILLISECOND : 0);
}

static JSValue get_did_timeout(JSContext *ctx, JSValueConst this_value)
{
    const Deadline *deadline = JS_GetOpaque(this_value, deadline_class);
    return deadline ? JS_NewBool(ctx, deadline->did_time_out) : interface_throw_illegal_invocation(ctx);
}

static const JSCFunctionListEntry DEADLINE_MEMBERS[] = {
    WEB_ATTRIBUTE("didTimeout", get_did_timeout, NULL),
    WEB_METHOD("timeRemaining", 0, time_remaining),
};

const Interface IDLE_DEADLINE_INTERFACE = {.name = "IdleDeadline", MEMBERS(DEADLINE_MEMBERS)};

static void free_deadline(JSRuntime *runtime, JSValueConst object)
{
    arena_free(JS_GetOpaque(object, deadline_class));
}

static JSValue new_deadline(Run *run, Deadline deadline)
{
    JSValue object =
        JS_NewObjectProtoClass(run->ctx, interface_prototype(run, &IDLE_DEADLINE_INTERFACE), deadline_class);
    Deadline *state = arena_alloc(sizeof *state);
    *state = deadline;
    JS_SetOpaque(object, state);
    return object;
}

static void cancel_timeout(Page *page, IdleRequest *request)
{
    if (request->timeout.task.kind)
        queues_cancel(page, &request->timeout.task);
}

/* The context is what scheduler.yield() inherits. */
static void call(Page *page, IdleRequest *request, Deadline deadline)
{
    cancel_timeout(page, request);
    requests_run(page, &page->idle->requests, &request->request, "requestIdleCallback",
                 new_deadline(page->run, deadline), JS_NewString(page->run->ctx, "background"));
    arena_free(request);
}

static void time_out(Page *page, Task *task)
{
    call(page, owner_of(task, IdleRequest, timeout.task), (Deadline){.did_time_out = true});
}

static void start_period(Page *page, struct Idle *idle)
{
    Nanos now = clock_peek(page->run);
    Nanos next_work = queues_estimate_next(page);
    Nanos quiet_end = now + TRAIT_OF(page->run, QUIET_IDLE_PERIOD_MS) * MILLISECOND;
    idle->last_id = idle->requests.last_id;
    TRACE(page->run, requests_trace_ready(page, &idle->requests));
    idle->deadline = next_work < now + LONGEST_PERIOD ? next_work : now + LONGEST_PERIOD;
    idle->next_period = next_work < quiet_end ? next_work : quiet_end;
}

static void run_idle(Page *page, Task *task);

#define IDLE_KIND(starts_period)                                                                    \
    {                                                                                               \
        .source = SOURCE_IDLE, .rank = RANK_IDLE, .phase = "task", .waiting_name = "idle callback", \
        .perform = run_idle, .needs_quiet = (starts_period)                                         \
    }
static const TaskKind NEW_PERIOD = IDLE_KIND(true);
static const TaskKind SAME_PERIOD = IDLE_KIND(false);

/* The browser's own work may end a period at any time. */
static void queue_next(Page *page, struct Idle *idle)
{
    Run *run = page->run;
    bool has_time = clock_peek(run) < idle->deadline;
    bool has_callback = requests_first(&idle->requests, idle->last_id);
    idle->task.kind = has_time && has_callback ? &SAME_PERIOD : &NEW_PERIOD;
    Nanos wait = idle->next_period - clock_peek(run);
    if (has_callback || !has_time)
        queues_append(page, &idle->task);
    else
        queues_expect(page, &idle->task, clock_arrival(run, 0, wait, wait));
}

static void run_idle(Page *page, Task *task)
{
    struct Idle *idle = page->idle;
    if (task->kind == &NEW_PERIOD || clock_peek(page->run) >= idle->deadline)
        start_period(page, idle);
    Requested *first = requests_first(&idle->requests, idle->last_id);
    idle->is_running = true;
    if (first)
        call(page, owner_of(first, IdleRequest, request), (Deadline){.time = idle->deadline});
    idle->is_running = false;
    if (!list_is_empty(&idle->requests.list))
        queue_next(page, idle);
}

/* A page that has just loaded is busy with its first frame. */
static void ask_for_period(Page *page, struct Idle *idle)
{
    Run *run = page->run;
    Nanos now = clock_peek(run);
    Nanos typical = TRAIT_OF(run, FIRST_IDLE_PRECEDES_FRAME) ? 0 : TYPICAL_FIRST_PERIOD - now;
    idle->task.kind = &NEW_PERIOD;
    if (now < LATEST_FIRST_PERIOD)
        queues_expect(page, &idle->task,
                      clock_arrival(run, 0, typical > 0 ? typical : 0, LATEST_FIRST_PERIOD - now));
    else
        queues_append(page, &idle->task);
}

static struct Idle *idle_of(Page *page)
{
    if (!page->idle) {
        page->idle = arena_new(sizeof *page->idle);
        list_init(&page->idle->requests.list);
        binding_define_class(page->run, &deadline_class,
                             &(JSClassDef){"IdleDeadline", .finalizer = free_deadline});
    }
    return page->idle;
}

static bool read_timeout(JSContext *ctx, JSValueConst options, uint32_t *timeout_ms)
{
    if (!JS_IsObject(options) && !JS_IsUndefined(options) && !JS_IsNull(options)) {
        JS_ThrowTypeError(ctx,
                          "Failed to execute 'requestIdleCallback' on 'Window': The provided value is not of "
                          "type 'IdleRequestOptions'.");
        return false;
    }
    JSValue timeout = interface_read_option(ctx, options, "timeout");
    bool is_read = !JS_IsException(timeout) && JS_ToUint32(ctx, timeout_ms, timeout) == 0;
    JS_FreeValue(ctx, timeout);
    return is_read;
}

static JSValue request_idle(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    uint32_t timeout_ms = 0;
    if (!requests_check_callback(ctx, "requestIdleCallback", this_value, argc, argv) ||
        !read_timeout(ctx, argc > 1 ? argv[1] : JS_UNDEFINED, &timeout_ms))
        return JS_EXCEPTION;
    struct Idle *idle = idle_of(page);
    IdleRequest *request = arena_new(sizeof *request);
    requests_add(page, &idle->requests, &request->request, argv[0]);
    TRACE(page->run, trace_start(page->run, &request->request, "idle", "requestIdleCallback", argv[0], NULL));
    if (timeout_ms)
        page_timers_delay(page, &request->timeout, timeout_ms * MILLISECOND, time_out);
    if (!idle->is_running && !link_is_listed(&idle->task.in_source))
        ask_for_period(page, idle);
    return JS_NewInt32(ctx, request->request.id);
}

static JSValue cancel_idle(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Page *page = page_of(run_of(ctx));
    int32_t id = 0;
    if (!requests_read_id(ctx, "cancelIdleCallback", this_value, argc, argv, &id))
        return JS_EXCEPTION;
    Requested *found = map_get(&idle_of(page)->requests.by_id, id);
    if (!found)
        return JS_UNDEFINED;
    IdleRequest *request = owner_of(found, IdleRequest, request);
    cancel_timeout(page, request);
    requests_remove(page, &page->idle->requests, found);
    arena_free(request);
    return JS_UNDEFINED;
}

void idle_install(Page *page, JSValueConst window)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        WEB_METHOD("requestIdleCallback", 1, request_idle),
        WEB_METHOD("cancelIdleCallback", 1, cancel_idle),
    };
    binding_add(page->run->ctx, window, FUNCTIONS);
}
