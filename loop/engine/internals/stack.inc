/* The call stack, and what errors remember of it. */

/* The library is stripped of file names, and C functions have no bytecode. */
static EnginePlace place_of_frame(JSContext *ctx, const JSStackFrame *frame)
{
    JSFunctionBytecode *code = JS_GetFunctionBytecode(frame->cur_func);
    if (!code || code->filename == JS_ATOM_NULL)
        return (EnginePlace){0};
    int line = code->line_num;
    int column = code->col_num;
    if (frame->cur_pc && code->pc2line_buf)
        line = find_line(ctx, frame->cur_func, code, frame->cur_pc - code->byte_code_buf - 1, &column);
    return (EnginePlace){code->filename, max_int(line, 1), column};
}

EnginePlace engine_current_place(JSContext *ctx)
{
    EnginePlace place = {0};
    for (JSStackFrame *frame = ctx->rt->current_stack_frame; frame && !place.line; frame = frame->prev_frame)
        place = place_of_frame(ctx, frame);
    return place;
}

bool engine_is_running(JSContext *ctx)
{
    return ctx->rt->current_stack_frame != NULL;
}

/* Lends the value. It is undefined if the object has none. */
static JSValueConst get_private(JSContext *ctx, JSObject *object, int key)
{
    JSProperty *held;
    return find_own_property(&held, object, state_of(ctx)->keys[key]) ? held->u.value : JS_UNDEFINED;
}

/* Takes `value`. Works on a frozen object too. */
static void set_private(JSContext *ctx, JSObject *object, int key, JSValue value)
{
    JSAtom name = state_of(ctx)->keys[key];
    JSProperty *held;
    if (JS_IsException(value))
        return;
    if (find_own_property(&held, object, name))
        set_value(ctx, &held->u.value, value);
    else if ((held = add_property(ctx, object, name, JS_PROP_C_W_E)))
        held->u.value = value;
    else
        JS_FreeValue(ctx, value);
}

EnginePlace engine_error_place(JSContext *ctx, JSValueConst error)
{
    EnginePlace place = {0};
    JSValueConst bytes =
        JS_IsObject(error) ? get_private(ctx, JS_VALUE_GET_OBJ(error), KEY_PLACE) : JS_UNDEFINED;
    if (JS_IsString(bytes))
        memcpy(&place, str8(JS_VALUE_GET_STRING(bytes)), sizeof place);
    return place;
}

static JSValue format_stack(JSContext *ctx, JSValueConst error)
{
    JSValue frames = js_dup(get_private(ctx, JS_VALUE_GET_OBJ(error), KEY_FRAMES));
    if (dialect_of(ctx)->is_spidermonkey)
        return frames;
    JSValue title = js_error_toString(ctx, error, 0, NULL);
    if (JS_IsException(title)) {
        JS_FreeValue(ctx, frames);
        return title;
    }
    return JS_ConcatString(ctx, title, frames);
}

static void settle_stack(JSContext *ctx, JSObject *error, JSValue stack)
{
    set_private(ctx, error, KEY_STACK, stack);
    set_private(ctx, error, KEY_FRAMES, JS_NULL);
}

/* V8 writes the first line when `stack` is first read, so it shows a name that a constructor has set. */
static JSValue get_stack(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    if (JS_IsProxy(self))
        self = ((JSProxyData *)JS_VALUE_GET_OBJ(self)->u.opaque)->target;
    JSObject *error = JS_IsObject(self) ? JS_VALUE_GET_OBJ(self) : NULL;
    while (error && JS_IsUndefined(get_private(ctx, error, KEY_FRAMES)))
        error = error->shape->proto;
    if (!error)
        return JS_UNDEFINED;
    if (JS_IsNull(get_private(ctx, error, KEY_FRAMES)))
        return js_dup(get_private(ctx, error, KEY_STACK));
    JSValue held = js_dup(JS_MKPTR(JS_TAG_OBJECT, error));
    JSValue stack = format_stack(ctx, held);
    if (!JS_IsException(stack))
        settle_stack(ctx, error, js_dup(stack));
    JS_FreeValue(ctx, held);
    return stack;
}

static JSValue set_stack(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
{
    if (JS_IsObject(self) && !JS_IsProxy(self))
        settle_stack(ctx, JS_VALUE_GET_OBJ(self), js_dup(argv[0]));
    return JS_UNDEFINED;
}

static void define_stack(JSContext *ctx, JSValueConst object)
{
    JSValue *accessors = state_of(ctx)->stack_accessors;
    if (!JS_IsObject(accessors[0]) || !JS_IsObject(accessors[1])) {
        accessors[0] = JS_NewCFunction(ctx, get_stack, "", 0);
        accessors[1] = JS_NewCFunction(ctx, set_stack, "", 1);
    }
    JS_DefinePropertyGetSet(ctx, object, JS_ATOM_stack, js_dup(accessors[0]), js_dup(accessors[1]),
                            JS_PROP_CONFIGURABLE);
}

/* `stack` is an error's first property. */
static inline JSValue hooked_JS_NewObjectProtoClass(JSContext *ctx, JSValueConst prototype,
                                                    JSClassID class_id)
{
    JSValue object = (JS_NewObjectProtoClass)(ctx, prototype, class_id);
    if (class_id == JS_CLASS_ERROR && !JS_IsException(object))
        define_stack(ctx, object);
    return object;
}

static void write_frame(JSContext *ctx, DynBuf *text, const JSStackFrame *frame, EnginePlace place)
{
    const JSFunctionBytecode *code = JS_GetFunctionBytecode(frame->cur_func);
    const char *own_name = code->func_name == JS_ATOM__eval_ ? NULL : get_func_name(ctx, frame->cur_func);
    const char *name = own_name ? own_name : "";
    const char *file = JS_AtomToCString(ctx, place.file);
    if (dialect_of(ctx)->is_spidermonkey)
        dbuf_printf(text, "%s@%s:%u:%u\n", name, file, place.line, place.column);
    else if (*name || code->line_num == 0)
        dbuf_printf(text, "\n    at %s%s (%s:%u:%u)", frame->is_constructor ? "new " : "",
                    *name ? name : "Object.<anonymous>", file, place.line, place.column);
    else
        dbuf_printf(text, "\n    at %s:%u:%u", file, place.line, place.column);
    JS_FreeCString(ctx, own_name);
    JS_FreeCString(ctx, file);
}

static JSValue write_frames(JSContext *ctx, const JSStackFrame *frame)
{
    double limit = 0;
    if (JS_IsNumber(ctx->error_stack_trace_limit))
        JS_ToFloat64(ctx, &limit, ctx->error_stack_trace_limit);
    DynBuf text;
    js_dbuf_init(ctx, &text);
    for (int count = 1; frame && count <= limit; frame = frame->prev_frame) {
        EnginePlace place = place_of_frame(ctx, frame);
        if (place.line) {
            write_frame(ctx, &text, frame, place);
            count++;
        }
    }
    JSValue frames = JS_NewStringLen(ctx, (char *)text.buf, text.size);
    dbuf_free(&text);
    return frames;
}

static bool constructs(const JSStackFrame *frame, const JSObject *error)
{
    JSProperty *prototype;
    if (!frame->is_constructor || !JS_IsObject(frame->cur_func))
        return false;
    JSShapeProperty *found =
        find_own_property(&prototype, JS_VALUE_GET_OBJ(frame->cur_func), JS_ATOM_prototype);
    if (!found || (found->flags & JS_PROP_TMASK) || !JS_IsObject(prototype->u.value))
        return false;
    while (error && error != JS_VALUE_GET_OBJ(prototype->u.value))
        error = error->shape->proto;
    return error != NULL;
}

/* The frames of the function `above` and of all that it called are left out, or else the error's
 * constructors. */
static const JSStackFrame *first_frame(JSContext *ctx, JSValueConst error, JSValueConst above)
{
    const JSStackFrame *frame = ctx->rt->current_stack_frame;
    if (JS_IsFunction(ctx, above)) {
        while (frame && !js_same_value(ctx, frame->cur_func, above))
            frame = frame->prev_frame;
        return frame ? frame->prev_frame : NULL;
    }
    while (frame && !dialect_of(ctx)->is_spidermonkey && constructs(frame, JS_VALUE_GET_OBJ(error)))
        frame = frame->prev_frame;
    return frame;
}

/* Keeps a reference to the file's name for the life of the runtime. */
static void remember_place(JSContext *ctx, JSObject *error, const char *file, int line, int column)
{
    EnginePlace place = file ? (EnginePlace){JS_NewAtom(ctx, file), line, column} : engine_current_place(ctx);
    JS_DupAtom(ctx, place.file);
    set_private(ctx, error, KEY_PLACE, js_new_string8_len(ctx, (const char *)&place, sizeof place));
}

static bool lacks_frames(JSContext *ctx, JSValueConst error)
{
    if (JS_IsError(error))
        return JS_IsUndefined(get_private(ctx, JS_VALUE_GET_OBJ(error), KEY_FRAMES));
    return can_add_backtrace(error);
}

/* The interpreter calls this for every exception that reaches a frame, as long as the context's
 * error_back_trace stays undefined. */
static void hooked_build_backtrace(JSContext *ctx, JSValueConst error, JSValueConst above, const char *file,
                                   int line, int column, int flags)
{
    bool is_new = lacks_frames(ctx, error);
    if (!file && !flags && js_same_value(ctx, error, ctx->rt->current_exception))
        close_fault(ctx, is_new);
    if ((!is_new && !(flags & JS_BACKTRACE_FLAG_FILTER_FUNC)) || JS_IsProxy(error))
        return;
    if (is_new && dialect_of(ctx)->ignores_error_cause)
        JS_DeleteProperty(ctx, error, JS_ATOM_cause, 0);
    JSValue held = js_dup(error);
    remember_place(ctx, JS_VALUE_GET_OBJ(held), file, line, column);
    set_private(ctx, JS_VALUE_GET_OBJ(held), KEY_FRAMES, write_frames(ctx, first_frame(ctx, held, above)));
    if (JS_IsFunction(ctx, ctx->error_prepare_stack)) {
        (build_backtrace)(ctx, held, above, file, line, column, flags | JS_BACKTRACE_FLAG_FILTER_FUNC);
        set_value(ctx, &ctx->error_back_trace, JS_UNDEFINED);
    } else if (!is_new || !JS_IsError(held)) {
        define_stack(ctx, held);
    }
    JS_FreeValue(ctx, held);
}
