/* Looking into the collections that JavaScript cannot look into, or not without moving them. */

typedef struct {
    const struct list_head *after;
    const struct list_head *end;
} RecordRange;

static RecordRange records_of(JSObject *collection)
{
    return (RecordRange){&collection->u.map_state->records, &collection->u.map_state->records};
}

static RecordRange records_left(const JSMapIteratorData *iterator)
{
    if (JS_IsUndefined(iterator->obj))
        return (RecordRange){0};
    RecordRange range = records_of(JS_VALUE_GET_OBJ(iterator->obj));
    if (iterator->cur_record)
        range.after = &iterator->cur_record->link;
    return range;
}

/* The list is filled in one go, since allocating could collect the keys of a weak collection. */
static JSValue list_records(JSContext *ctx, RecordRange range, bool takes_values)
{
    size_t room = 1;
    for (const struct list_head *link = range.after; link && link->next != range.end; link = link->next)
        room++;
    JSValue *items = js_malloc(ctx, room * sizeof *items);
    if (!items)
        return JS_EXCEPTION;
    int count = 0;
    for (const struct list_head *link = range.after; link && link->next != range.end; link = link->next) {
        const JSMapRecord *record = list_entry(link->next, JSMapRecord, link);
        if (!record->empty)
            items[count++] = js_dup(takes_values ? record->value : record->key);
    }
    JSValue list = JS_NewArrayFrom(ctx, count, items);
    js_free(ctx, items);
    return list;
}

JSValue engine_peek_entries(JSContext *ctx, JSValueConst value, bool takes_values)
{
    JSClassID id = JS_GetClassID(value);
    if (id == JS_CLASS_WEAKMAP || id == JS_CLASS_WEAKSET)
        return list_records(ctx, records_of(JS_VALUE_GET_OBJ(value)), takes_values);
    if (id != JS_CLASS_MAP_ITERATOR && id != JS_CLASS_SET_ITERATOR)
        return JS_UNDEFINED;
    const JSMapIteratorData *iterator = JS_GetOpaque(value, id);
    if (iterator->kind == (takes_values ? JS_ITERATOR_KIND_KEY : JS_ITERATOR_KIND_VALUE))
        return JS_UNDEFINED;
    return list_records(ctx, records_left(iterator), takes_values && id == JS_CLASS_MAP_ITERATOR);
}
