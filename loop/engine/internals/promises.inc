/* Promises that only the engine settles, and that once. No program can see their resolving functions, which
 * would take more time and memory than the rest, so they have none. */

static inline int hooked_js_create_resolving_functions(JSContext *ctx, JSValue *resolvers,
                                                       JSValueConst promise)
{
    return resolvers ? (js_create_resolving_functions)(ctx, resolvers, promise) : 0;
}

static JSValue new_bare_promise(JSContext *ctx)
{
    return js_promise_new(ctx, JS_UNDEFINED, NULL);
}

/* The engine reads no more of a resolving function than this, and keeps none of it. */
static void settle(JSContext *ctx, JSValueConst promise, JSValueConst value, bool is_reject)
{
    JSPromiseFunctionData data = {unsafe_unconst(promise), &(JSPromiseFunctionDataResolved){0}};
    JSObject resolver = {.class_id = JS_CLASS_PROMISE_RESOLVE_FUNCTION + is_reject,
                         .u.promise_function_data = &data};
    js_promise_resolve_function_call(ctx, JS_MKPTR(JS_TAG_OBJECT, &resolver), JS_UNDEFINED, 1, &value, 0);
}

/* The reactions of a plain `then` hold its promise where the resolve function would be. */
static inline JSValue hooked_js_new_promise_capability(const char *caller, JSContext *ctx, JSValue *resolvers,
                                                       JSValueConst constructor)
{
    if (strcmp(caller, "js_promise_then") != 0 ||
        !(JS_IsUndefined(constructor) || js_same_value(ctx, constructor, ctx->promise_ctor)))
        return (js_new_promise_capability)(ctx, resolvers, constructor);
    resolvers[0] = new_bare_promise(ctx);
    resolvers[1] = JS_UNDEFINED;
    return js_dup(resolvers[0]);
}

/* Takes the arguments of promise_reaction_job. */
static JSValue bare_reaction_job(JSContext *ctx, int argc, JSValueConst *argv)
{
    JSValueConst promise = argv[0], handler = argv[2];
    if (JS_IsUndefined(handler)) {
        settle(ctx, promise, argv[4], JS_ToBool(ctx, argv[3]));
        return JS_UNDEFINED;
    }
    JSValue result = JS_Call(ctx, handler, JS_UNDEFINED, 1, &argv[4]);
    bool threw = JS_IsException(result);
    if (threw && JS_IsUncatchableError(ctx->rt->current_exception))
        return JS_EXCEPTION;
    if (threw)
        result = JS_GetException(ctx);
    settle(ctx, promise, result, threw);
    JS_FreeValue(ctx, result);
    return JS_UNDEFINED;
}

/* Whether `then` makes a plain promise for it, and runs no JavaScript to find that out. */
static bool has_plain_species(JSContext *ctx, const JSObject *promise)
{
    JSObject *prototype = JS_VALUE_GET_OBJ(ctx->class_proto[JS_CLASS_PROMISE]);
    if (promise->shape->proto != prototype || promise->shape->prop_count)
        return false;
    JSProperty *held;
    const JSShapeProperty *key = find_own_property(&held, prototype, JS_ATOM_constructor);
    if (!key || key->flags & JS_PROP_TMASK || !js_same_value(ctx, held->u.value, ctx->promise_ctor))
        return false;
    key = find_own_property(&held, JS_VALUE_GET_OBJ(ctx->promise_ctor), JS_ATOM_Symbol_species);
    const JSObject *getter =
        key && (key->flags & JS_PROP_TMASK) == JS_PROP_GETSET ? held->u.getset.getter : NULL;
    return getter && getter->class_id == JS_CLASS_C_FUNCTION &&
           getter->u.cfunc.c_function.getter == js_get_this;
}

/* Takes the arguments of js_promise_resolve_thenable_job. A promise follows a plain one by a reaction with no
 * handler, unless a handler must carry an async context. */
static JSValue follow_job(JSContext *ctx, int argc, JSValueConst *argv)
{
    JSValueConst follower = argv[0], leader = argv[1], then = argv[2];
    if (!JS_IsPromise(leader) || !JS_IsCFunction(ctx, then, js_promise_then, 0) ||
        !has_plain_species(ctx, JS_VALUE_GET_OBJ(leader)) || !JS_IsUndefined(state_of(ctx)->settled_context))
        return js_promise_resolve_thenable_job(ctx, argc, argv);
    JSValueConst handlers[] = {JS_UNDEFINED, JS_UNDEFINED}, resolvers[] = {follower, JS_UNDEFINED};
    return (perform_promise_then)(ctx, leader, handlers, resolvers) ? JS_EXCEPTION : JS_UNDEFINED;
}

/* Async functions, async generators and async-from-sync iterators all await through PromiseResolve. */
static JSValue hooked_js_promise_resolve(const char *caller, JSContext *ctx, JSValueConst constructor,
                                         int argc, JSValueConst *argv, int is_reject)
{
    bool is_await = !is_reject && js__strstart(caller, "js_async_", NULL);
    if (!is_await || (JS_IsPromise(argv[0]) && !dialect_of(ctx)->await_wraps_promises))
        return (js_promise_resolve)(ctx, constructor, argc, argv, is_reject);
    JSValue promise = new_bare_promise(ctx);
    if (!JS_IsException(promise))
        settle(ctx, promise, argv[0], false);
    return promise;
}
