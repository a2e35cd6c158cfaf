/* Microtasks: their kinds, and the async context that they carry. */

JSValueConst engine_async_context(JSContext *ctx)
{
    return state_of(ctx)->async_context;
}

JSValue engine_swap_async_context(JSContext *ctx, JSValue value)
{
    JSValue old = state_of(ctx)->async_context;
    state_of(ctx)->async_context = value;
    return old;
}

void engine_set_settled_context(JSContext *ctx, JSValueConst value)
{
    state_of(ctx)->settled_context = value;
}

#undef JS_ExecutePendingJob

/* A job starts without an async context, so only those that have one pay for it. */
int JS_ExecutePendingJob(JSRuntime *rt, JSContext **pctx)
{
    EngineState *state = rt->libc_opaque;
    JSValue outer = state->async_context;
    state->async_context = JS_UNDEFINED;
    int result = execute_job(rt, pctx);
    JS_FreeValueRT(rt, state->async_context);
    state->async_context = outer;
    return result;
}

static JSValue call_in_context(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int magic,
                               JSValueConst *bound)
{
    set_value(ctx, &state_of(ctx)->async_context, js_dup(bound[1]));
    return JS_Call(ctx, bound[0], self, argc, argv);
}

static JSValue bind_to_context(JSContext *ctx, JSValueConst function, JSValueConst context)
{
    JSValueConst bound[] = {function, context};
    if (JS_IsUndefined(bound[1]) || !JS_IsFunction(ctx, function))
        return js_dup(function);
    return JS_NewCFunctionData(ctx, call_in_context, 0, 0, countof(bound), bound);
}

static int then_in_context(JSContext *ctx, JSValueConst promise, JSValueConst *handlers,
                           JSValueConst *resolvers)
{
    JSValueConst context = state_of(ctx)->settled_context;
    if (JS_IsUndefined(context) || JS_PromiseState(ctx, promise) == JS_PROMISE_PENDING)
        context = engine_async_context(ctx);
    if (JS_IsUndefined(context))
        return (perform_promise_then)(ctx, promise, handlers, resolvers);
    JSValue bound[] = {bind_to_context(ctx, handlers[0], context),
                       bind_to_context(ctx, handlers[1], context)};
    bool failed = JS_IsException(bound[0]) || JS_IsException(bound[1]);
    int result = failed ? -1 : (perform_promise_then)(ctx, promise, vc(bound), resolvers);
    JS_FreeValue(ctx, bound[0]);
    JS_FreeValue(ctx, bound[1]);
    return result;
}

static int hooked_perform_promise_then(const char *caller, JSContext *ctx, JSValueConst promise,
                                       JSValueConst *handlers, JSValueConst *resolvers)
{
    if (strcmp(caller, "js_async_from_sync_iterator_next") != 0)
        return then_in_context(ctx, promise, handlers, resolvers);
    JSValue on_rejected = new_rejection_closer(ctx);
    if (JS_IsException(on_rejected))
        return -1;
    int result = then_in_context(ctx, promise, (JSValueConst[]){handlers[0], on_rejected}, resolvers);
    JS_FreeValue(ctx, on_rejected);
    return result;
}

static JSValue queued_job(JSContext *ctx, int argc, JSValueConst *argv)
{
    set_value(ctx, &state_of(ctx)->async_context, js_dup(argv[1]));
    return JS_Call(ctx, argv[0], JS_UNDEFINED, 0, NULL);
}

/* Only the reaction of an `await` has no promise of its own to resolve. */
static EngineJob kind_of_job(JSJobFunc *job, JSValueConst *argv)
{
    if (job == queued_job)
        return JOB_QUEUED;
    return job == promise_reaction_job && JS_IsUndefined(argv[0]) ? JOB_AWAIT : JOB_PROMISE;
}

static int hooked_JS_EnqueueJob(JSContext *ctx, JSJobFunc *job, int argc, JSValueConst *argv)
{
    if (job == js_dynamic_import_job && state_of(ctx)->imports_at_once)
        return JS_IsException(job(ctx, argc, argv)) ? -1 : 0;
    bool has_handler = job == promise_reaction_job || job == js_promise_resolve_thenable_job;
    if (state_of(ctx)->job_observer)
        state_of(ctx)->job_observer(ctx, kind_of_job(job, argv), argv[has_handler ? 2 : 0]);
    if (job == promise_reaction_job && JS_IsPromise(argv[0]))
        job = bare_reaction_job;
    if (job != js_promise_resolve_thenable_job)
        return (JS_EnqueueJob)(ctx, job, argc, argv);
    JSValue then = bind_to_context(ctx, argv[2], engine_async_context(ctx));
    if (JS_IsException(then))
        return -1;
    int result = (JS_EnqueueJob)(ctx, follow_job, 3, (JSValueConst[]){argv[0], argv[1], then});
    JS_FreeValue(ctx, then);
    return result;
}

void engine_queue_microtask(JSContext *ctx, JSValueConst function)
{
    hooked_JS_EnqueueJob(ctx, queued_job, 2, (JSValueConst[]){function, engine_async_context(ctx)});
}

EngineJob engine_next_job(JSContext *ctx)
{
    if (list_empty(&ctx->rt->job_list))
        return JOB_NONE;
    JSJobEntry *job = list_entry(ctx->rt->job_list.next, JSJobEntry, link);
    return kind_of_job(job->job_func, vc(job->argv));
}

size_t engine_job_count(JSContext *ctx)
{
    size_t count = 0;
    for (struct list_head *job = ctx->rt->job_list.next; job != &ctx->rt->job_list; job = job->next)
        count++;
    return count;
}

static JSValue call_resolver(JSContext *ctx, JSValueConst function, JSValueConst self, int argc,
                             JSValueConst *argv, int flags)
{
    JSObject *object = JS_VALUE_GET_OBJ(function);
    JSPromiseFunctionData *data = object->u.promise_function_data;
    if (!data || !data->presolved->already_resolved)
        return js_promise_resolve_function_call(ctx, function, self, argc, argv, flags);
    state_of(ctx)->resolve_observer(ctx, data->promise, argc > 0 ? argv[0] : JS_UNDEFINED,
                                    object->class_id == JS_CLASS_PROMISE_REJECT_FUNCTION);
    return JS_UNDEFINED;
}

void engine_observe_late_resolves(JSContext *ctx, EngineResolveObserver *observer)
{
    state_of(ctx)->resolve_observer = observer;
    ctx->rt->class_array[JS_CLASS_PROMISE_RESOLVE_FUNCTION].call = call_resolver;
    ctx->rt->class_array[JS_CLASS_PROMISE_REJECT_FUNCTION].call = call_resolver;
}
