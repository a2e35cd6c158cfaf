/* Async generators and `for await`, where QuickJS-ng departs from the standard or an older V8 does.
 * Brackets show the operand stack; `catch` is the mark that OP_catch leaves on it. */

#define EMIT(s, ...) emit_all(s, (const uint8_t[]){__VA_ARGS__, OP_invalid})

static void emit_all(JSParseState *s, const uint8_t *ops)
{
    while (*ops != OP_invalid)
        (emit_op)(s, *ops++);
}

/* Installs a handler whose code follows at once. Returns the label that must end it. */
static int begin_handler(JSParseState *s)
{
    int handler = (emit_goto)(s, OP_catch, -1);
    int end = (emit_goto)(s, OP_goto, -1);
    emit_label(s, handler);
    return end;
}

/* When the loop's body throws, the engine would close the iterator without awaiting that. */
static void emit_close_on_throw(JSParseState *s)
{
    EMIT(s, OP_drop);
    int end = begin_handler(s);
    EMIT(s, OP_nip, OP_swap); /* [error iterator] */
    int close_failed = (emit_goto)(s, OP_catch, -1);
    EMIT(s, OP_dup2, OP_drop, OP_undefined, OP_undefined);
    emit_iterator_close(s, true, false);
    EMIT(s, OP_drop, OP_undefined);
    emit_label(s, close_failed); /* [error iterator ignored] */
    EMIT(s, OP_drop, OP_drop, OP_throw);
    emit_label(s, end);
}

/* An iterator whose own step fails is not closed. Leaves [iterator next catch iterator next catch]. */
static void emit_step_guard(JSParseState *s)
{
    EMIT(s, OP_dup3, OP_drop);
    int end = begin_handler(s);
    EMIT(s, OP_nip, OP_nip, OP_nip, OP_throw);
    emit_label(s, end);
}

/* A rejection goes to the inner iterator as if it had been thrown at the yield. */
static void emit_awaited_yield_star(JSParseState *s)
{
    int rejected = (emit_goto)(s, OP_catch, -1);
    EMIT(s, OP_dup2, OP_drop, OP_await, OP_nip_catch, OP_nip, OP_async_yield_star);
    int end = (emit_goto)(s, OP_goto, -1);
    emit_label(s, rejected);
    EMIT(s, OP_nip, OP_push_i32);
    emit_u32(s, GEN_MAGIC_THROW);
    emit_label(s, end);
}

static inline void hooked_emit_op(const char *caller, JSParseState *s, uint8_t op)
{
    bool is_in_loop = strcmp(caller, "js_parse_for_in_of") == 0;
    if (op == OP_async_yield_star && dialect_of(s->ctx)->yield_star_awaits_values) {
        emit_awaited_yield_star(s);
        return;
    }
    if (is_in_loop && op == OP_dup3)
        emit_step_guard(s);
    if (is_in_loop && op == OP_iterator_get_value_done)
        EMIT(s, OP_nip_catch, OP_nip, OP_nip);
    (emit_op)(s, op);
    if (is_in_loop && op == OP_for_await_of_start)
        emit_close_on_throw(s);
}

/* `yield*` awaits the value that it returns only if the inner iterator has no `return` method. This adds the
 * await to that branch, and hooked_emit_return takes it from the end that both branches share. */
static int hooked_emit_goto(JSParseState *s, int op, int label)
{
    const JSFunctionDef *function = s->cur_func;
    if (function->func_kind != JS_FUNC_ASYNC_GENERATOR || get_prev_opcode(s->cur_func) != OP_iterator_call ||
        function->byte_code.buf[function->last_opcode_pos + 1] != 0 ||
        dialect_of(s->ctx)->await_wraps_promises)
        return (emit_goto)(s, op, label);
    int has_method = (emit_goto)(s, OP_if_false, -1);
    EMIT(s, OP_await);
    label = (emit_goto)(s, OP_goto, label);
    emit_label(s, has_method);
    return label;
}

static void hooked_emit_return(const char *caller, JSParseState *s, bool has_value)
{
    JSFunctionDef *function = s->cur_func;
    JSFunctionKindEnum kind = function->func_kind;
    if (kind == JS_FUNC_ASYNC_GENERATOR) {
        bool ends_yield_star =
            !strcmp(caller, "js_parse_assign_expr2") && get_prev_opcode(function) == OP_nip;
        bool ends_body = !strcmp(caller, "js_parse_function_decl2");
        if (ends_yield_star)
            function->func_kind = JS_FUNC_ASYNC;
        if (ends_body && !has_value && dialect_of(s->ctx)->await_wraps_promises) {
            EMIT(s, OP_undefined);
            has_value = true;
        }
    }
    (emit_return)(s, has_value);
    function->func_kind = kind;
}

/* The engine answers one request to a finished generator and leaves the rest waiting for ever. */
static void hooked_js_async_generator_resume_next(JSContext *ctx, JSAsyncGeneratorData *generator)
{
    do
        (js_async_generator_resume_next)(ctx, generator);
    while (generator->state == JS_ASYNC_GENERATOR_STATE_COMPLETED && !list_empty(&generator->queue));
}

/* That goes for the requests behind an awaited `return` too. */
static void hooked_js_async_generator_resolve_or_reject(JSContext *ctx, JSAsyncGeneratorData *generator,
                                                        JSValueConst result, int is_reject)
{
    const JSAsyncGeneratorRequest *request = list_entry(generator->queue.next, JSAsyncGeneratorRequest, link);
    bool was_return = request->completion_type == GEN_MAGIC_RETURN;
    (js_async_generator_resolve_or_reject)(ctx, generator, result, is_reject);
    if (was_return && generator->state == JS_ASYNC_GENERATOR_STATE_COMPLETED)
        js_async_generator_resume_next(ctx, generator);
}

static JSValue unwrap_step(JSContext *ctx, bool is_done, JSValueConst iterator, int method)
{
    bool closes = dialect_of(ctx)->rejection_closes_iterator && !is_done && method != GEN_MAGIC_RETURN;
    state_of(ctx)->iterator_to_close = closes ? iterator : JS_UNDEFINED;
    return (js_async_from_sync_iterator_unwrap_func_create)(ctx, is_done);
}

static JSValue close_and_rethrow(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv, int magic,
                                 JSValueConst *iterator)
{
    JS_Throw(ctx, js_dup(argv[0]));
    JS_IteratorClose(ctx, *iterator, true);
    return JS_EXCEPTION;
}

/* The handler for a rejected value of the synchronous iterator that was just stepped, or undefined. */
static JSValue new_rejection_closer(JSContext *ctx)
{
    JSValueConst iterator = state_of(ctx)->iterator_to_close;
    return JS_IsUndefined(iterator) ? iterator
                                    : JS_NewCFunctionData(ctx, close_and_rethrow, 1, 0, 1, &iterator);
}
