#include "loop/node/rejections.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/map.h"
#include "loop/engine/engine.h"
#include "loop/node/process.h"

/* It keeps its promise alive, so that the promise's address can be its key. */
typedef struct {
    Link link;
    JSValue promise;
    JSValue context;
    uint32_t id;
    bool was_reported;
    bool is_in_batch;
} Rejection;

typedef struct Rejections {
    Map by_promise;
    Link unreported;
    Link batch;
    Link handled_late;
    uint32_t last_id;
} Rejections;

static uint64_t key_of(JSValueConst promise)
{
    return (uintptr_t)JS_VALUE_GET_PTR(promise);
}

static void forget(Node *node, Rejection *rejection)
{
    list_remove(&rejection->link);
    map_remove(&node->rejections->by_promise, key_of(rejection->promise));
    JS_FreeValue(node->run->ctx, rejection->promise);
    JS_FreeValue(node->run->ctx, rejection->context);
    arena_free(rejection);
}

static void remember(Node *node, JSValueConst promise)
{
    JSContext *ctx = node->run->ctx;
    Rejection *rejection = arena_new(sizeof(Rejection));
    rejection->promise = JS_DupValue(ctx, promise);
    bool keeps_context = TRAIT_OF(node->run, REJECTION_KEEPS_CONTEXT);
    rejection->context = keeps_context ? JS_DupValue(ctx, engine_async_context(ctx)) : JS_UNDEFINED;
    rejection->id = ++node->rejections->last_id;
    map_add(&node->rejections->by_promise, key_of(promise), rejection);
    list_append(&node->rejections->unreported, &rejection->link);
}

void rejections_track(Run *run, JSValueConst promise, bool is_handled)
{
    Node *node = run->host_state;
    Rejection *rejection = map_get(&node->rejections->by_promise, key_of(promise));
    if (!rejection && !is_handled)
        remember(node, promise);
    else if (rejection && rejection->was_reported && !link_is_listed(&rejection->link))
        list_append(&node->rejections->handled_late, &rejection->link);
    else if (rejection && !(rejection->is_in_batch && TRAIT_OF(run, REJECTION_BATCH_IS_FIXED)))
        forget(node, rejection);
}

static bool report_handled(Node *node, Rejection *rejection)
{
    JSValue id = JS_NewUint32(node->run->ctx, rejection->id);
    EmitResult result = process_emit(node, "rejectionHandled", 1, &rejection->promise);
    forget(node, rejection);
    if (result != EMIT_UNHEARD)
        return result == EMIT_HEARD;
    return binding_succeeded(node->run->ctx,
                             library_call(node->run, "node/process/rejections", "warnHandled", 1, &id));
}

/* Spares the library for the reason that nearly every program has. */
static bool is_plain_error(JSContext *ctx, JSValueConst reason)
{
    JSAtom stack = JS_NewAtom(ctx, "stack");
    bool is_plain = JS_IsError(reason) && engine_holds_member(reason, stack);
    JS_FreeAtom(ctx, stack);
    return is_plain;
}

static bool treat_as_unheard(Node *node, JSValueConst reason, uint32_t id)
{
    Run *run = node->run;
    JSValueConst arguments[] = {reason, JS_NewUint32(run->ctx, id)};
    if (!TRAIT_OF(run, FATAL_REJECTIONS))
        return binding_succeeded(run->ctx,
                                 library_call(run, "node/process/rejections", "warnUnhandled", 2, arguments));
    JSValue error = is_plain_error(run->ctx, reason)
                        ? JS_DupValue(run->ctx, reason)
                        : library_call(run, "node/process/rejections", "toError", 1, arguments);
    if (!JS_IsException(error))
        process_uncaught(node, error, true);
    return !JS_IsException(error);
}

static bool report_unhandled(Node *node, Rejection *rejection)
{
    JSContext *ctx = node->run->ctx;
    rejection->was_reported = true;
    JSValue outer_context = engine_swap_async_context(ctx, JS_DupValue(ctx, rejection->context));
    JSValue arguments[] = {JS_PromiseResult(ctx, rejection->promise), rejection->promise};
    EmitResult result = process_emit(node, "unhandledRejection", 2, arguments);
    bool returned =
        result == EMIT_UNHEARD ? treat_as_unheard(node, arguments[0], rejection->id) : result == EMIT_HEARD;
    JS_FreeValue(ctx, arguments[0]);
    JS_FreeValue(ctx, engine_swap_async_context(ctx, outer_context));
    return returned;
}

static bool report_batch(Node *node)
{
    Link *batch = &node->rejections->batch;
    list_move(batch, &node->rejections->unreported);
    list_for_each (link, batch)
        owner_of(link, Rejection, link)->is_in_batch = true;
    bool returned = true;
    while (returned && !list_is_empty(batch))
        returned = report_unhandled(node, owner_of(list_shift(batch), Rejection, link));
    /* A fixed batch is a local variable, which a throw loses. */
    while (!list_is_empty(batch) && TRAIT_OF(node->run, REJECTION_BATCH_IS_FIXED))
        forget(node, owner_of(batch->next, Rejection, link));
    return returned;
}

bool rejections_report(Node *node, bool *again)
{
    Rejections *rejections = node->rejections;
    *again = !list_is_empty(&rejections->handled_late) && TRAIT_OF(node->run, HANDLED_REJECTION_REDRAINS);
    while (!list_is_empty(&rejections->handled_late)) {
        if (!report_handled(node, owner_of(rejections->handled_late.next, Rejection, link)))
            return false;
    }
    *again |= rejections_are_waiting(node);
    return report_batch(node);
}

bool rejections_are_waiting(const Node *node)
{
    const Rejections *rejections = node->rejections;
    return !list_is_empty(&rejections->unreported) || !list_is_empty(&rejections->batch) ||
           !list_is_empty(&rejections->handled_late);
}

void rejections_install(Node *node)
{
    node->rejections = arena_new(sizeof(Rejections));
    list_init(&node->rejections->unreported);
    list_init(&node->rejections->batch);
    list_init(&node->rejections->handled_late);
}
