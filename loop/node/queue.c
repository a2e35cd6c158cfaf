#include "loop/node/queue.h"

#include "loop/core/binding.h"
#include "loop/trace/trace.h"

typedef struct {
    Link link;
    Callback callback;
} Entry;

void queue_add(Node *node, Link *place, const char *name, JSValueConst function, int argc, JSValueConst *argv)
{
    Entry *entry = arena_alloc(sizeof(Entry));
    callback_init(node->run, &entry->callback, function, argc, argv);
    list_append(place, &entry->link);
    TRACE(node->run, trace_enqueue(node->run, entry, name, name, function));
}

bool queue_call_first(Node *node, Link *queue, const char *name)
{
    Entry *entry = owner_of(list_shift(queue), Entry, link);
    TRACE(node->run, trace_dequeue(node->run, entry));
    bool returned = callback_call(node->run, &entry->callback, name, JS_UNDEFINED);
    callback_free(node->run, &entry->callback);
    arena_free(entry);
    return returned;
}

void queue_finish_batch(Node *node, const char *name)
{
    while (!list_is_empty(&node->batch))
        node_finish_call(node, queue_call_first(node, &node->batch, name));
}

void queue_run_batch(Node *node, Link *queue, const char *name)
{
    list_move(&node->batch, queue);
    queue_finish_batch(node, name);
}

static JSValue follow(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx);
    queue_add(node, node->batch.next, "io", argv[0], 0, NULL);
    return JS_UNDEFINED;
}

static JSValue defer(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx);
    queue_add(node, &node->pending, "pending", argv[0], 0, NULL);
    return JS_UNDEFINED;
}

/* The handle that closed last is called back first. */
static JSValue close_handle(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx);
    queue_add(node, node->closing.next, "close", argv[0], 0, NULL);
    return JS_UNDEFINED;
}

static JSValue failed_drains(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewUint32(ctx, node_of(ctx)->failed_drains);
}

static JSValue forgo_drain(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    node_of(ctx)->forgoes_drain = true;
    return JS_UNDEFINED;
}

void queue_fill_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("follow", 1, follow),
        JS_CFUNC_DEF("failedDrains", 0, failed_drains),
        JS_CFUNC_DEF("forgoDrain", 0, forgo_drain),
        JS_CFUNC_DEF("defer", 1, defer),
        JS_CFUNC_DEF("closeHandle", 1, close_handle),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
