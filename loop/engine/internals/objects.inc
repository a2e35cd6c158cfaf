/* What built-ins and messages need to know of objects. */

static JSValueConst own_object(JSObject *object, JSShapeProperty *property)
{
    if (!property || property->atom == JS_ATOM_NULL || (property->flags & JS_PROP_TMASK))
        return JS_UNDEFINED;
    JSValueConst value = object->prop[property - get_shape_prop(object->shape)].u.value;
    return JS_IsObject(value) ? value : JS_UNDEFINED;
}

const char *internals_constructor_name(JSContext *ctx, JSValueConst object)
{
    for (JSObject *holder = JS_VALUE_GET_OBJ(object); holder; holder = holder->shape->proto) {
        JSValueConst constructor = own_object(holder, find_own_property1(holder, JS_ATOM_constructor));
        if (JS_IsObject(constructor))
            return get_func_name(ctx, constructor);
    }
    return NULL;
}

JSValue internals_key_of(JSContext *ctx, JSValueConst holder, JSValueConst held)
{
    JSObject *object = JS_VALUE_GET_OBJ(holder);
    if (object->class_id == JS_CLASS_ARRAY && object->fast_array)
        for (uint32_t i = 0; i < object->u.array.count; i++)
            if (js_same_value(ctx, object->u.array.u.values[i], held))
                return js_uint32(i);
    JSShapeProperty *properties = get_shape_prop(object->shape);
    for (int i = 0; i < object->shape->prop_count; i++)
        if (js_same_value(ctx, own_object(object, &properties[i]), held))
            return JS_AtomToValue(ctx, properties[i].atom);
    return JS_UNDEFINED;
}

JSValue internals_function_text(JSContext *ctx, JSValueConst function)
{
    const JSFunctionBytecode *code = JS_GetFunctionBytecode(function);
    if (code && code->source)
        return JS_NewStringLen(ctx, code->source, code->source_len);
    const char *name =
        JS_GetClassID(function) == JS_CLASS_BOUND_FUNCTION ? NULL : get_func_name(ctx, function);
    const char *body =
        dialect_of(ctx)->is_spidermonkey ? "() {\n    [native code]\n}" : "() { [native code] }";
    JSValue text = JS_ConcatString3(ctx, "function ", JS_NewString(ctx, name ? name : ""), body);
    JS_FreeCString(ctx, name);
    return text;
}

int internals_cell_differs(JSContext *ctx, JSValueConst *argv)
{
    /* With a timeout of 0, and the engine's own method out of reach, nothing ever blocks. */
    ctx->rt->can_block = true;
    JSValue outcome =
        js_atomics_wait(ctx, JS_UNDEFINED, 4, (JSValueConst[]){argv[0], argv[1], argv[2], js_int32(0)});
    if (JS_IsException(outcome))
        return -1;
    JSAtom word = JS_ValueToAtom(ctx, outcome);
    JS_FreeAtom(ctx, word);
    JS_FreeValue(ctx, outcome);
    return word == JS_ATOM_not_equal;
}

/* Reference counting would clear a WeakRef and call a FinalizationRegistry at once. A real collector may put
 * that off for ever, and in a short program it does. */
static void hooked_insert_weakref_record(JSValueConst target, JSWeakRefRecord *record)
{
    if (record->kind != JS_WEAK_REF_KIND_MAP)
        js_dup(target);
    (insert_weakref_record)(target, record);
}
