#include "loop/core/callback.h"

#include "loop/core/binding.h"
#include "loop/core/limits.h"
#include "loop/engine/engine.h"
#include "loop/trace/trace.h"

#include <string.h>

/* The least that a real runtime takes to call one. */
#define WORK_OF_A_CALLBACK ((Nanos)20)

static JSValue *copy_values(JSContext *ctx, int count, JSValueConst *values)
{
    JSValue *copies = count > 0 ? arena_alloc((size_t)count * sizeof(JSValue)) : NULL;
    for (int i = 0; i < count; i++)
        copies[i] = JS_DupValue(ctx, values[i]);
    return copies;
}

void callback_init(Run *run, Callback *callback, JSValueConst function, int argc, JSValueConst *argv)
{
    callback->argv = copy_values(run->ctx, argc, argv);
    callback->argc = argc > 0 ? argc : 0;
    callback->function = JS_DupValue(run->ctx, function);
    callback->context = JS_DupValue(run->ctx, engine_async_context(run->ctx));
}

void callback_free(Run *run, Callback *callback)
{
    Callback old = *callback;
    *callback = (Callback){.function = JS_UNDEFINED, .context = JS_UNDEFINED};
    JS_FreeValue(run->ctx, old.function);
    JS_FreeValue(run->ctx, old.context);
    for (int i = 0; i < old.argc; i++)
        JS_FreeValue(run->ctx, old.argv[i]);
    arena_free(old.argv);
}

void callback_mark(JSRuntime *runtime, const Callback *callback, JS_MarkFunc *mark)
{
    JS_MarkValue(runtime, callback->function, mark);
    JS_MarkValue(runtime, callback->context, mark);
    for (int i = 0; i < callback->argc; i++)
        JS_MarkValue(runtime, callback->argv[i], mark);
}

static void count(Run *run, const char *queue)
{
    run->queue = queue;
    run->callbacks++;
    clock_work(run, WORK_OF_A_CALLBACK);
    limits_check(run);
    TRACE(run, trace_call(run));
}

void callback_enter(Run *run, const char *queue)
{
    if (strcmp(queue, "nextTick") != 0 && strcmp(queue, "mutationObserver") != 0)
        run->task = queue;
    count(run, queue);
}

bool callback_call(Run *run, const Callback *callback, const char *queue, JSValueConst this_value)
{
    JSContext *ctx = run->ctx;
    callback_enter(run, queue);
    JSValue outer_context = engine_swap_async_context(ctx, JS_DupValue(ctx, callback->context));
    Callback held;
    callback_init(run, &held, callback->function, callback->argc, callback->argv);
    bool returned = binding_succeeded(ctx, JS_Call(ctx, held.function, this_value, held.argc, held.argv));
    callback_free(run, &held);
    if (!returned) {
        JS_FreeValue(ctx, run->thrower_context);
        run->thrower_context = JS_DupValue(ctx, engine_async_context(ctx));
    }
    JS_FreeValue(ctx, engine_swap_async_context(ctx, outer_context));
    return returned;
}

JSValue callback_enter_thrower(Run *run)
{
    JSValue context = run->thrower_context;
    run->thrower_context = JS_UNDEFINED;
    if (!JS_IsObject(context))
        return JS_DupValue(run->ctx, engine_async_context(run->ctx));
    return engine_swap_async_context(run->ctx, context);
}

void callback_run_microtasks(Run *run)
{
    const char *outer_queue = run->queue;
    for (EngineJob job = engine_next_job(run->ctx); job != JOB_NONE; job = engine_next_job(run->ctx)) {
        TRACE(run, trace_dequeue_microtask(run));
        count(run, engine_job_name(job));
        JSContext *ctx = NULL;
        if (JS_ExecutePendingJob(JS_GetRuntime(run->ctx), &ctx) < 0)
            run->host->microtask_threw(run);
    }
    run->queue = outer_queue;
}
