/* The facts that the failing instruction gives, once an error reaches a frame of bytecode. */

static const char *operation_name(const uint8_t *at, const Operand *subject)
{
    static const char *const NAMES[OP_COUNT] = {
        [OP_call_constructor] = "new",     [OP_for_of_start] = "iterate", [OP_append] = "iterate",
        [OP_for_await_of_start] = "await", [OP_throw_error] = "variable", [OP_put_var] = "variable",
        [OP_to_object] = "destructure",    [OP_add_loc] = "arithmetic",
    };
    if (*at == OP_to_object && origin_op(subject) == OP_get_field2)
        return "destructure inside";
    if (*at >= OP_mul && *at <= OP_pow)
        return "arithmetic";
    return is_call(*at) ? "call" : NAMES[*at];
}

/* The first property that the pattern after OP_to_object reads. */
static JSAtom first_pattern_key(const uint8_t *at)
{
    at += at[1] == OP_dup ? 2 : 1;
    return *at == OP_get_field || *at == OP_get_field2 ? get_u32(at + 1) : JS_ATOM_NULL;
}

static void blame_class(JSContext *ctx)
{
    const char *name = get_func_name(ctx, ctx->rt->current_stack_frame->cur_func);
    JSAtom key = JS_NewAtom(ctx, name ? name : "");
    blame(ctx, NULL, JS_UNINITIALIZED, key);
    JS_FreeAtom(ctx, key);
    JS_FreeCString(ctx, name);
}

static const char *operand_text(const Flow *flow, DynBuf *text, const Operand *operand)
{
    write_operand(flow, text, operand, LONGEST_CHAIN);
    return dbuf_putc(text, '\0') ? NULL : (const char *)text->buf;
}

static void blame_instruction(const Flow *flow, int offset)
{
    JSContext *ctx = flow->ctx;
    const uint8_t *at = flow->code->byte_code_buf + offset;
    const Operand *subject = subject_of(flow, at, flow->stack_at[offset] - 1);
    if (*at == OP_to_object)
        blame(ctx, NULL, JS_UNINITIALIZED, first_pattern_key(at));
    if (*at == OP_check_ctor || *at == OP_init_ctor)
        blame_class(ctx);
    DynBuf expression, callee;
    js_dbuf_init(ctx, &expression);
    js_dbuf_init(ctx, &callee);
    Fault fault = known_facts(ctx);
    fault.site = operation_name(at, subject);
    fault.expression = operand_text(flow, &expression, subject);
    if (is_call(origin_op(subject)))
        fault.callee = operand_text(flow, &callee, subject_of(flow, subject->origin, subject->inputs));
    reword(ctx, ctx->rt->current_exception, &fault);
    dbuf_free(&expression);
    dbuf_free(&callee);
}

static void blame_frame(JSContext *ctx, const JSStackFrame *frame)
{
    const JSFunctionBytecode *code = frame ? JS_GetFunctionBytecode(frame->cur_func) : NULL;
    if (!code || !frame->cur_pc || frame->cur_pc == code->byte_code_buf)
        return;
    Flow flow;
    if (trace_flow(&flow, ctx, code)) {
        int offset = frame->cur_pc - code->byte_code_buf - 1;
        while (!flow.stack_at[offset])
            offset--;
        blame_instruction(&flow, offset);
    }
    free_flow(&flow);
}

/* The pending exception has reached a frame of bytecode, and `is_its_own` if that frame raised it. */
static void close_fault(JSContext *ctx, bool is_its_own)
{
    if (is_its_own && is_fault_open(ctx))
        blame_frame(ctx, ctx->rt->current_stack_frame);
    state_of(ctx)->fault.error = NULL;
}
