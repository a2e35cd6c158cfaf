/* The call stack, and the places that errors remember. */

/* The library is stripped of file names, and C functions have no bytecode. */
static EnginePlace place_of_frame(JSContext *ctx, const JSStackFrame *frame)
{
    JSFunctionBytecode *code = JS_GetFunctionBytecode(frame->cur_func);
    if (!code || code->filename == JS_ATOM_NULL)
        return (EnginePlace){0};
    int line = code->line_num;
    int column = code->col_num;
    if (frame->cur_pc && code->pc2line_buf)
        line = find_line_num(ctx, code, frame->cur_pc - code->byte_code_buf - 1, &column);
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

EnginePlace engine_error_place(JSContext *ctx, JSValueConst error)
{
    EnginePlace place = {0};
    JSProperty *held;
    if (JS_IsObject(error) && find_own_property(&held, JS_VALUE_GET_OBJ(error), state_of(ctx)->place_key))
        memcpy(&place, str8(JS_VALUE_GET_STRING(held->u.value)), sizeof place);
    return place;
}

/* Takes the reference to `place.file` and keeps it for the life of the runtime. */
static void remember_place(JSContext *ctx, JSValueConst error, EnginePlace place)
{
    JSValue bytes = js_new_string8_len(ctx, (const char *)&place, sizeof place);
    if (!JS_IsException(bytes))
        JS_DefinePropertyValue(ctx, error, state_of(ctx)->place_key, bytes, JS_PROP_CONFIGURABLE);
}

static void hooked_build_backtrace(JSContext *ctx, JSValueConst error, JSValueConst above, const char *file,
                                   int line, int column, int flags)
{
    if (!needs_backtrace(error) && !(flags & JS_BACKTRACE_FLAG_FILTER_FUNC))
        return;
    EnginePlace place = engine_current_place(ctx);
    if (file)
        place = (EnginePlace){JS_NewAtom(ctx, file), line, column};
    else
        JS_DupAtom(ctx, place.file);
    remember_place(ctx, error, place);
    (build_backtrace)(ctx, error, above, file, line, column, flags);
}
