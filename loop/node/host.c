/* A Node process, from its boot to its exit. */
#include "loop/console/console.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/engine/engine.h"
#include "loop/node/immediates.h"
#include "loop/node/modules.h"
#include "loop/node/poll.h"
#include "loop/node/pool.h"
#include "loop/node/process.h"
#include "loop/node/queue.h"
#include "loop/node/rejections.h"
#include "loop/node/scheduler.h"
#include "loop/node/timers/timers.h"
#include "loop/node/work/work.h"

/* Getting the loop going typically takes long enough for a zero timer of the main script to be due. */
#define LOOP_START MILLISECOND

/* clang-format off */
static const NativeModule NATIVES[] = {
    {"crypto", crypto_fill_module},
    {"esm", modules_fill_esm_module},
    {"loop", queue_fill_module},
    {"modules", modules_fill_module},
    {"poll", poll_fill_module},
    {"pool", pool_fill_module},
    {"process", process_fill_module},
    {"timers", timers_fill_module},
    {"zlib", zlib_fill_module},
    {0},
};
/* clang-format on */

bool node_check_callback(Node *node, JSValueConst callback)
{
    Run *run = node->run;
    return JS_IsFunction(run->ctx, callback) ||
           binding_succeeded(run->ctx,
                             library_call(run, "node/lib/validators", "validateCallback", 1, &callback));
}

static JSValue queue_microtask(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    if (!JS_IsFunction(ctx, argv[0]))
        return library_call(run_of(ctx), "node/lib/validators", "validateFunction", 2,
                            (JSValueConst[]){argv[0], JS_NewString(ctx, "callback")});
    Node *node = node_of(ctx);
    if (!node->has_queued_microtask && TRAIT_OF(node->run, QUEUE_MICROTASK_WARNS))
        process_warn(node, "ExperimentalWarning", "queueMicrotask() is experimental.");
    node->has_queued_microtask = true;
    engine_queue_microtask(ctx, argv[0]);
    return JS_UNDEFINED;
}

static void boot(Run *run)
{
    Node *node = run->host_state = arena_new(sizeof(Node));
    node->run = run;
    list_init(&node->ticks);
    list_init(&node->pending);
    list_init(&node->closing);
    list_init(&node->batch);

    JSValue global = JS_GetGlobalObject(run->ctx);
    JS_SetPropertyStr(run->ctx, global, "global", JS_DupValue(run->ctx, global));
    binding_set_function(run->ctx, global, "queueMicrotask", 1, queue_microtask);
    timers_install(node, global);
    immediates_install(node, global);
    JS_FreeValue(run->ctx, global);
    rejections_install(node);
    pool_install(node);
    poll_install(node);
    process_install(node);
    console_install(run);
    modules_install(node);
}

static void run_process(Run *run)
{
    Node *node = run->host_state;
    node->time = clock_last(run);
    modules_run_main(node);
    if (timers_count(node))
        clock_expect(run, LOOP_START);
    do {
        scheduler_run(node);
        process_emit_before_exit(node);
    } while (scheduler_is_alive(node));
    process_exit_naturally(node);
}

static void microtask_threw(Run *run)
{
    node_finish_call(run->host_state, false);
}

static void list_waiting(Run *run, void (*visit)(const char *what, size_t count, void *opaque), void *opaque)
{
    const Node *node = run->host_state;
    visit("tick", list_length(&node->ticks), opaque);
    visit("timer", timers_count(node), opaque);
    visit("I/O operation", pool_job_count(node) + list_length(&node->pending), opaque);
    visit("open handle", poll_ref_count(node), opaque);
    visit("immediate", immediates_count(node), opaque);
    visit("close callback", list_length(&node->closing), opaque);
}

const Host NODE_HOST = {
    .clock_grain = MILLISECOND,
    .natives = NATIVES,
    .boot = boot,
    .run = run_process,
    .track_rejection = rejections_track,
    .microtask_threw = microtask_threw,
    .list_waiting = list_waiting,
};
