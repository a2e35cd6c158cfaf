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

/* The engine overlooks the names inside a parameter's pattern, which it keeps as variables. */
static bool redeclares_parameter(JSFunctionDef *function, JSAtom name, int kind)
{
    return (kind == JS_VAR_DEF_LET || kind == JS_VAR_DEF_CONST) &&
           function->scope_level == function->body_scope && find_var(function->ctx, function, name) >= 0;
}

static int hooked_define_var(JSParseState *s, JSFunctionDef *function, JSAtom name, int kind)
{
    int result = redeclares_parameter(function, name, kind)
                     ? js_parse_error(s, "invalid redefinition of parameter name")
                     : (define_var)(s, function, name, kind);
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
