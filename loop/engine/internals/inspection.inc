/* What a trace shows of the engine: frames, functions, and jobs as they are queued. */

static EngineFrame describe(JSValueConst function, EnginePlace place)
{
    const JSFunctionBytecode *code = JS_GetFunctionBytecode(function);
    const JSObject *object = JS_VALUE_GET_OBJ(function);
    JSProperty *held;
    /* A function that gets its name from where it is assigned has that name only as a property. */
    JSShapeProperty *name = find_own_property(&held, (JSObject *)object, JS_ATOM_name);
    bool is_plain = name && !(name->flags & JS_PROP_TMASK) && JS_IsString(held->u.value);
    return (EngineFrame){code && is_plain ? held->u.value : JS_UNDEFINED, place};
}

size_t engine_list_frames(JSContext *ctx, EngineFrame *frames, size_t most)
{
    size_t count = 0;
    for (JSStackFrame *frame = ctx->rt->current_stack_frame; frame && count < most;
         frame = frame->prev_frame) {
        EnginePlace place = place_of_frame(ctx, frame);
        if (place.line)
            frames[count++] = describe(frame->cur_func, place);
    }
    return count;
}

EngineFrame engine_describe_function(JSContext *ctx, JSValueConst function)
{
    while (JS_IsObject(function)) {
        const JSObject *object = JS_VALUE_GET_OBJ(function);
        const JSFunctionBytecode *code = JS_GetFunctionBytecode(function);
        if (code && code->filename != JS_ATOM_NULL)
            return describe(function, (EnginePlace){code->filename, code->line_num, code->col_num});
        if (object->class_id == JS_CLASS_ASYNC_FUNCTION_RESOLVE ||
            object->class_id == JS_CLASS_ASYNC_FUNCTION_REJECT) {
            const JSStackFrame *frame = &object->u.async_function_data->func_state.frame;
            EnginePlace place = place_of_frame(ctx, frame);
            return place.line ? describe(frame->cur_func, place) : (EngineFrame){JS_UNDEFINED, place};
        }
        if (object->class_id == JS_CLASS_BOUND_FUNCTION)
            function = object->u.bound_function->func_obj;
        else if (object->class_id == JS_CLASS_C_FUNCTION_DATA &&
                 object->u.c_function_data_record->func == call_in_context)
            function = object->u.c_function_data_record->data[0];
        else
            break;
    }
    return (EngineFrame){JS_UNDEFINED, {0}};
}

void engine_observe_jobs(JSContext *ctx, EngineJobObserver *observer)
{
    state_of(ctx)->job_observer = observer;
}
