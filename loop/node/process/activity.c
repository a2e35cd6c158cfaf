/* What the JavaScript of `process` needs to know of the run. */
#include "loop/core/binding.h"
#include "loop/core/log.h"
#include "loop/engine/engine.h"
#include "loop/node/immediates.h"
#include "loop/node/poll.h"
#include "loop/node/pool.h"
#include "loop/node/process/state.h"
#include "loop/node/timers/timers.h"

static JSValue activity(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx);
    size_t handles = poll_ref_count(node) + list_length(&node->pending) + list_length(&node->closing);
    bool has_used_streams = node->process->has_streams || log_so_far()->log_count > 0;
    JSValue counts = JS_NewObjectProto(ctx, JS_NULL);
    JS_SetPropertyStr(ctx, counts, "timeouts", JS_NewUint32(ctx, timers_ref_count(node)));
    JS_SetPropertyStr(ctx, counts, "immediates", JS_NewUint32(ctx, immediates_ref_count(node)));
    JS_SetPropertyStr(ctx, counts, "jobs", JS_NewUint32(ctx, (uint32_t)pool_job_count(node)));
    JS_SetPropertyStr(ctx, counts, "handles", JS_NewUint32(ctx, (uint32_t)handles));
    JS_SetPropertyStr(ctx, counts, "hasUsedStreams", JS_NewBool(ctx, has_used_streams));
    return counts;
}

static JSValue has_streams(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, node_of(ctx)->process->has_streams);
}

static JSValue has_missed_resolve(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, node_of(ctx)->has_missed_resolve);
}

static JSValue is_own_function(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return JS_NewBool(ctx, engine_describe_function(ctx, argv[0]).place.line > 0);
}

void process_fill_activity_module(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("activity", 0, activity),
        JS_CFUNC_DEF("hasStreams", 0, has_streams),
        JS_CFUNC_DEF("hasMissedResolve", 0, has_missed_resolve),
        JS_CFUNC_DEF("isOwnFunction", 1, is_own_function),
    };
    binding_add(run->ctx, exports, FUNCTIONS);
}
