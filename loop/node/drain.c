/* What Node does between two callbacks. */
#include "loop/engine/engine.h"
#include "loop/node/immediates.h"
#include "loop/node/poll.h"
#include "loop/node/process.h"
#include "loop/node/queue.h"
#include "loop/node/rejections.h"

static bool run_ticks(Node *node)
{
    while (!list_is_empty(&node->ticks)) {
        if (!queue_call_first(node, &node->ticks, "nextTick"))
            return false;
    }
    return true;
}

static bool drain_until_throw(Node *node)
{
    bool again = true;
    while (again) {
        if (!run_ticks(node))
            return false;
        node->has_missed_resolve = false;
        callback_run_microtasks(node->run);
        if (list_is_empty(&node->ticks) && !rejections_report(node, &again))
            return false;
    }
    node->has_missed_resolve = false;
    return true;
}

bool node_drain(Node *node)
{
    bool drained = drain_until_throw(node);
    node->failed_drains += !drained;
    if (!drained)
        node_finish_call(node, false);
    return drained;
}

static void report_throw(Node *node)
{
    JSContext *ctx = node->run->ctx;
    JSValue outer_context = callback_enter_thrower(node->run);
    process_uncaught(node, JS_GetException(ctx), false);
    JS_FreeValue(ctx, engine_swap_async_context(ctx, outer_context));
}

void node_finish_call(Node *node, bool returned)
{
    bool drains = !node->forgoes_drain;
    node->forgoes_drain = false;
    if (returned && drains)
        node_drain(node);
    if (!returned)
        report_throw(node);
}

bool node_is_quiet(const Node *node)
{
    return !node->run->options->asks_everything && list_is_empty(&node->ticks) &&
           engine_next_job(node->run->ctx) == JOB_NONE && !rejections_are_waiting(node) &&
           !immediates_are_queued(node) && list_is_empty(&node->pending) && list_is_empty(&node->closing) &&
           !poll_has_ready(node);
}
