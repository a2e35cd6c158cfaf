/* Gathers the facts that V8 and SpiderMonkey put in their messages and QuickJS-ng leaves out. Each function
 * that a new error passes adds what it knows, and the message is worded again. */

static Fault known_facts(JSContext *ctx)
{
    const OpenFault *open = &state_of(ctx)->fault;
    return (Fault){.message = open->message,
                   .value = open->value,
                   .key = open->key,
                   .argument = JS_UNINITIALIZED,
                   .ancestors = JS_UNINITIALIZED};
}

static void reword(JSContext *ctx, JSValueConst error, Fault *fault)
{
    const JSStackFrame *frame = ctx->rt->current_stack_frame;
    const char *builtin = NULL;
    if (!fault->site && frame && JS_GetClassID(frame->cur_func) == JS_CLASS_C_FUNCTION) {
        fault->site = builtin = get_func_name(ctx, frame->cur_func);
        if (frame->arg_count)
            fault->argument = frame->arg_buf[0];
    }
    JSValue message = dialect_of(ctx)->reword(ctx, fault, &state_of(ctx)->fault.rank);
    if (JS_IsString(message))
        JS_DefinePropertyValue(ctx, error, JS_ATOM_message, message, JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_FreeCString(ctx, builtin);
}

static void open_fault(JSContext *ctx, JSValueConst error, const char *message)
{
    OpenFault *open = &state_of(ctx)->fault;
    if (JS_IsException(error) || !dialect_of(ctx)->reword || ctx->rt->in_out_of_memory)
        return;
    open->error = JS_VALUE_GET_PTR(error);
    open->rank = INT_MAX;
    js__pstrcpy(open->message, sizeof open->message, message);
    set_value(ctx, &open->value, JS_UNINITIALIZED);
    set_value(ctx, &open->key, JS_UNINITIALIZED);
    Fault fault = known_facts(ctx);
    reword(ctx, error, &fault);
}

static bool is_fault_open(JSContext *ctx)
{
    JSValueConst thrown = ctx->rt->current_exception;
    return JS_IsError(thrown) && JS_VALUE_GET_PTR(thrown) == state_of(ctx)->fault.error;
}

/* Adds the value and the key, unless an inner function has named its own. */
static no_inline void blame(JSContext *ctx, const char *site, JSValueConst value, JSAtom key)
{
    OpenFault *open = &state_of(ctx)->fault;
    if (!is_fault_open(ctx))
        return;
    if (JS_IsUninitialized(open->value))
        open->value = js_dup(value);
    if (JS_IsUninitialized(open->key) && key != JS_ATOM_NULL)
        open->key = JS_AtomToValue(ctx, key);
    Fault fault = known_facts(ctx);
    fault.site = site;
    reword(ctx, ctx->rt->current_exception, &fault);
}

static JSValue hooked_JS_MakeError2(JSContext *ctx, int kind, bool add_backtrace, const char *message)
{
    JSValue error = (JS_MakeError2)(ctx, kind, add_backtrace, message);
    open_fault(ctx, error, message);
    return error;
}

static JSValue hooked_js_aggregate_error_constructor(JSContext *ctx, JSValueConst errors)
{
    JSValue error = (js_aggregate_error_constructor)(ctx, errors);
    open_fault(ctx, error, "all promises were rejected");
    build_backtrace(ctx, error, JS_UNDEFINED, NULL, 0, 0, 0);
    return error;
}

static inline int hooked_check_function(JSContext *ctx, JSValueConst value)
{
    int result = (check_function)(ctx, value);
    if (unlikely(result))
        blame(ctx, NULL, value, JS_ATOM_NULL);
    return result;
}

static inline JSValue hooked_JS_ToObject(JSContext *ctx, JSValueConst value)
{
    JSValue object = (JS_ToObject)(ctx, value);
    if (unlikely(JS_IsException(object)))
        blame(ctx, NULL, value, JS_ATOM_NULL);
    return object;
}

static inline JSValue hooked_JS_GetIterator(JSContext *ctx, JSValueConst value, bool is_async)
{
    JSValue iterator = (JS_GetIterator)(ctx, value, is_async);
    if (unlikely(JS_IsException(iterator)))
        blame(ctx, NULL, value, JS_ATOM_NULL);
    return iterator;
}

static inline int hooked_JS_SetPropertyInternal2(JSContext *ctx, JSValueConst object, JSAtom key,
                                                 JSValue value, JSValueConst receiver, int flags)
{
    int result = (JS_SetPropertyInternal2)(ctx, object, key, value, receiver, flags);
    if (unlikely(result < 0))
        blame(ctx, "assign", receiver, key);
    return result;
}

static inline int hooked_JS_DefineProperty(JSContext *ctx, JSValueConst object, JSAtom key,
                                           JSValueConst value, JSValueConst getter, JSValueConst setter,
                                           int flags)
{
    int result = (JS_DefineProperty)(ctx, object, key, value, getter, setter, flags);
    if (unlikely(result < 0))
        blame(ctx, NULL, object, key);
    return result;
}

static inline int hooked_JS_DeleteProperty(JSContext *ctx, JSValueConst object, JSAtom key, int flags)
{
    int result = (JS_DeleteProperty)(ctx, object, key, flags);
    if (unlikely(result < 0))
        blame(ctx, NULL, object, key);
    return result;
}

static int hooked_JS_IsInstanceOf(JSContext *ctx, JSValueConst value, JSValueConst type)
{
    int result = (JS_IsInstanceOf)(ctx, value, type);
    if (unlikely(result < 0))
        blame(ctx, JS_IsObject(type) ? "object" : "primitive", type, JS_ATOM_NULL);
    return result;
}

static int hooked_js_operator_in(JSContext *ctx, JSValue *sp)
{
    int result = (js_operator_in)(ctx, sp);
    if (unlikely(result < 0) && !JS_IsObject(sp[-1]) && !JS_IsObject(sp[-2])) {
        JSAtom key = JS_ValueToAtom(ctx, sp[-2]);
        blame(ctx, NULL, sp[-1], key);
        JS_FreeAtom(ctx, key);
    }
    return result;
}

static int hooked_define_var(JSParseState *s, JSFunctionDef *function, JSAtom name, int kind)
{
    int result = (define_var)(s, function, name, kind);
    if (result < 0)
        blame(s->ctx, "declare", JS_UNINITIALIZED, name);
    return result;
}

static JSValue hooked_JS_ParseJSON_internal(JSContext *ctx, const char *text, size_t size, const char *file,
                                            JSONParseRecord *record)
{
    JSValue result = (JS_ParseJSON_internal)(ctx, text, size, file, record);
    JSValueConst error = ctx->rt->current_exception;
    if (JS_IsException(result) && is_fault_open(ctx) &&
        JS_VALUE_GET_OBJ(error)->shape->proto == JS_VALUE_GET_OBJ(ctx->native_error_proto[JS_SYNTAX_ERROR])) {
        Fault fault = known_facts(ctx);
        fault.json = text;
        fault.json_size = size;
        reword(ctx, error, &fault);
    }
    return result;
}

/* `value` outlives the call if it closes a circle, for then it is among its own ancestors. */
static inline int hooked_js_json_to_str(JSContext *ctx, JSONStringifyContext *writer, JSValueConst holder,
                                        JSValue value, JSValueConst indent)
{
    int result = (js_json_to_str)(ctx, writer, holder, value, indent);
    OpenFault *open = &state_of(ctx)->fault;
    if (unlikely(result < 0) && is_fault_open(ctx) && JS_IsUninitialized(open->value) &&
        strcmp(open->message, "circular reference") == 0) {
        open->value = js_dup(value);
        Fault fault = known_facts(ctx);
        fault.ancestors = writer->stack;
        reword(ctx, ctx->rt->current_exception, &fault);
    }
    return result;
}

static const char *token_kind(const JSToken *token)
{
    switch (token->val) {
    case TOK_IDENT:
        return "identifier";
    case TOK_NUMBER:
        return "number";
    case TOK_STRING:
        return "string";
    case TOK_TEMPLATE:
        return "template";
    case TOK_EOF:
        return "end";
    default:
        return token_is_ident(token->val) ? "keyword" : "other";
    }
}

static bool follows_word(const JSParseState *s, const char *word)
{
    size_t size = strlen(word);
    const uint8_t *start =
        s->last_ptr && (size_t)(s->last_ptr - s->buf_start) >= size ? s->last_ptr - size : NULL;
    return start && !memcmp(start, word, size) && (start == s->buf_start || !lre_js_is_ident_next(start[-1]));
}

static no_inline void reword_at_token(const char *caller, JSParseState *s)
{
    char token[128];
    int size = s->token.ptr && s->buf_ptr > s->token.ptr ? s->buf_ptr - s->token.ptr : 0;
    snprintf(token, sizeof token, "%.*s", size, size ? (const char *)s->token.ptr : "");
    Fault fault = known_facts(s->ctx);
    fault.site = follows_word(s, "await") ? "await" : follows_word(s, "import") ? "import" : caller;
    fault.token = token;
    fault.token_kind = token_kind(&s->token);
    reword(s->ctx, s->ctx->rt->current_exception, &fault);
}

/* JSON shares the parser's state, but is in no function. */
static int blame_token(const char *caller, JSParseState *s, int result)
{
    if (unlikely(result) && s->cur_func && is_fault_open(s->ctx))
        reword_at_token(caller, s);
    return result;
}

static int hooked_js_parse_expect(const char *caller, JSParseState *s, int token)
{
    bool is_in_arguments = token == ',' && strcmp(caller, "js_parse_postfix_expr") == 0;
    return blame_token(is_in_arguments ? "arguments" : caller, s, (js_parse_expect)(s, token));
}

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
