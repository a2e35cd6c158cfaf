#include "loop/browser/rejections.h"

#include "loop/browser/errors.h"
#include "loop/web/dispatch.h"

typedef struct {
    Task task; /* for `rejectionhandled` */
    Link link; /* until it is reported */
    JSValue promise;
    bool is_reported;
} Rejection;

typedef struct {
    Task task;
    Link rejections;
} Batch;

struct Rejections {
    Map by_promise;
    Link fresh;
};

enum { PROMISE, REASON };

static const JSCFunctionListEntry FIELDS[] = {
    EVENT_FIELD("promise", PROMISE, FIELD_ANY),
    EVENT_FIELD("reason", REASON, FIELD_ANY),
};

const Interface PROMISE_REJECTION_EVENT_INTERFACE =
    EVENT_SUBCLASS("PromiseRejectionEvent", &EVENT_INTERFACE, FIELDS);

static uint64_t key_of(JSValueConst promise)
{
    return (uintptr_t)JS_VALUE_GET_PTR(promise);
}

static void discard(Run *run, Rejection *rejection)
{
    list_remove(&rejection->link);
    JS_FreeValue(run->ctx, rejection->promise);
    arena_free(rejection);
}

/* Returns false if a listener canceled it. */
static bool fire(Run *run, const char *type, unsigned flags, JSValueConst promise)
{
    if (!dispatch_is_heard(run, run->web->global, type))
        return true;
    Event *event = event_create(run, &PROMISE_REJECTION_EVENT_INTERFACE, type, EVENT_TRUSTED | flags);
    event->slots[PROMISE] = JS_DupValue(run->ctx, promise);
    event->slots[REASON] = JS_PromiseResult(run->ctx, promise);
    return dispatch_and_free(run, run->web->global, event);
}

static void report_handled(Page *page, Task *task)
{
    Rejection *rejection = owner_of(task, Rejection, task);
    fire(page->run, "rejectionhandled", 0, rejection->promise);
    discard(page->run, rejection);
}

/* A listener may handle the promise, which discards the rejection. */
static void report_unhandled(Page *page, const Rejection *reported)
{
    JSContext *ctx = page->run->ctx;
    JSValue promise = JS_DupValue(ctx, reported->promise);
    JSValue reason = JS_PromiseResult(ctx, promise);
    if (fire(page->run, "unhandledrejection", EVENT_CANCELABLE, promise))
        errors_log(page->run, reason);
    Rejection *rejection = map_get(&page->rejections->by_promise, key_of(promise));
    if (rejection)
        rejection->is_reported = true;
    JS_FreeValue(ctx, reason);
    JS_FreeValue(ctx, promise);
}

static void report_batch(Page *page, Task *task)
{
    Batch *batch = owner_of(task, Batch, task);
    for (Link *link; (link = list_shift(&batch->rejections));)
        report_unhandled(page, owner_of(link, Rejection, link));
    arena_free(batch);
}

#define REPORT(function)                                                                                \
    {                                                                                                   \
        .source = SOURCE_DOM, .rank = RANK_NORMAL, .phase = "task", .waiting_name = "rejection report", \
        .perform = (function)                                                                           \
    }

static const TaskKind HANDLED_REPORT = REPORT(report_handled);
static const TaskKind UNHANDLED_REPORT = REPORT(report_batch);

void page_rejections_init(Page *page)
{
    page->rejections = arena_new(sizeof *page->rejections);
    list_init(&page->rejections->fresh);
}

void page_rejections_track(Run *run, JSValueConst promise, bool is_handled)
{
    struct Rejections *rejections = page_of(run)->rejections;
    if (!is_handled) {
        Rejection *rejection = arena_alloc(sizeof *rejection);
        *rejection = (Rejection){.task.kind = &HANDLED_REPORT, .promise = JS_DupValue(run->ctx, promise)};
        map_add(&rejections->by_promise, key_of(promise), rejection);
        list_append(&rejections->fresh, &rejection->link);
        return;
    }
    Rejection *rejection = map_remove(&rejections->by_promise, key_of(promise));
    if (rejection && rejection->is_reported)
        queues_post(page_of(run), &rejection->task);
    else if (rejection)
        discard(run, rejection);
}

bool page_rejections_are_fresh(const Page *page)
{
    return !list_is_empty(&page->rejections->fresh);
}

void page_rejections_queue_report(Page *page)
{
    if (!page_rejections_are_fresh(page))
        return;
    Batch *batch = arena_new(sizeof *batch);
    batch->task.kind = &UNHANDLED_REPORT;
    list_init(&batch->rejections);
    list_move(&batch->rejections, &page->rejections->fresh);
    queues_post(page, &batch->task);
}
