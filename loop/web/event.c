#include "loop/web/event.h"

#include "loop/core/binding.h"
#include "loop/web/event_target.h"

static JSClassID class_id;

Event *event_of(JSValueConst value)
{
    return JS_GetOpaque(value, class_id);
}

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    Event *event = event_of(object);
    JS_FreeAtomRT(runtime, event->type);
    JS_FreeValueRT(runtime, event->target);
    for (size_t i = 0; i < EVENT_SLOT_COUNT; i++)
        JS_FreeValueRT(runtime, event->slots[i]);
    arena_free(event);
}

static void mark(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark_value)
{
    const Event *event = event_of(object);
    JS_MarkValue(runtime, event->target, mark_value);
    for (size_t i = 0; i < EVENT_SLOT_COUNT; i++)
        JS_MarkValue(runtime, event->slots[i], mark_value);
}

void event_define_class(Run *run)
{
    binding_define_class(run, &class_id, &(JSClassDef){"Event", .finalizer = finalize, .gc_mark = mark});
}

void event_cancel(Event *event)
{
    if ((event->flags & EVENT_CANCELABLE) && !(event->flags & EVENT_IN_PASSIVE_LISTENER))
        event->flags |= EVENT_CANCELED;
}

typedef enum { GET_TYPE, GET_TARGET, GET_CURRENT_TARGET, GET_PHASE, GET_TIME, GET_RETURN_VALUE } Getter;

static JSValue get_state(JSContext *ctx, JSValueConst this_value, int getter)
{
    const Event *event = event_of(this_value);
    if (!event)
        return interface_throw_illegal_invocation(ctx);
    switch (getter) {
    case GET_TYPE:
        return JS_AtomToString(ctx, event->type);
    case GET_TARGET:
        return JS_DupValue(ctx, event->target);
    case GET_CURRENT_TARGET:
        return event->current_target ? JS_DupValue(ctx, event->current_target->object) : JS_NULL;
    case GET_PHASE:
        return JS_NewInt32(ctx, event->phase);
    case GET_TIME:
        return JS_NewNumber(ctx, (double)event->time / MILLISECOND);
    default:
        return JS_NewBool(ctx, !(event->flags & EVENT_CANCELED));
    }
}

static JSValue get_flag(JSContext *ctx, JSValueConst this_value, int flag)
{
    const Event *event = event_of(this_value);
    return event ? JS_NewBool(ctx, event->flags & flag) : interface_throw_illegal_invocation(ctx);
}

static JSValue raise_flags(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int flags)
{
    Event *event = event_of(this_value);
    if (!event)
        return interface_throw_illegal_invocation(ctx);
    if (flags == EVENT_CANCELED)
        event_cancel(event);
    else
        event->flags |= flags;
    return JS_UNDEFINED;
}

static JSValue set_cancel_bubble(JSContext *ctx, JSValueConst this_value, JSValueConst value, int flag)
{
    return raise_flags(ctx, this_value, 0, NULL, JS_ToBool(ctx, value) ? flag : 0);
}

static JSValue set_return_value(JSContext *ctx, JSValueConst this_value, JSValueConst value, int getter)
{
    return raise_flags(ctx, this_value, 0, NULL, JS_ToBool(ctx, value) ? 0 : EVENT_CANCELED);
}

static JSValue composed_path(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Event *event = event_of(this_value);
    if (!event)
        return interface_throw_illegal_invocation(ctx);
    JSValue path = JS_NewArray(ctx);
    for (size_t i = 0; i < event->path_length; i++)
        JS_DefinePropertyValueUint32(ctx, path, i, JS_DupValue(ctx, event->path[i]->object), JS_PROP_C_W_E);
    return path;
}

static JSValue convert_field(JSContext *ctx, JSValueConst value, FieldType type)
{
    int32_t integer;
    double number = 0;
    switch (type) {
    case FIELD_NULLABLE:
        return JS_IsUndefined(value) ? JS_NULL : JS_DupValue(ctx, value);
    case FIELD_STRING:
        return JS_IsUndefined(value) ? JS_NewString(ctx, "") : JS_ToString(ctx, value);
    case FIELD_NULLABLE_STRING:
        return JS_IsUndefined(value) || JS_IsNull(value) ? JS_NULL : JS_ToString(ctx, value);
    case FIELD_INTEGER:
        return JS_ToInt32(ctx, &integer, value) < 0 ? JS_EXCEPTION : JS_NewInt32(ctx, integer);
    case FIELD_NUMBER:
        if (!JS_IsUndefined(value) && JS_ToFloat64(ctx, &number, value) < 0)
            return JS_EXCEPTION;
        return JS_NewNumber(ctx, number);
    case FIELD_FLAG:
        return JS_NewBool(ctx, JS_ToBool(ctx, value));
    default:
        return JS_DupValue(ctx, value);
    }
}

JSValue event_get_field(JSContext *ctx, JSValueConst this_value, int field)
{
    const Event *event = event_of(this_value);
    if (!event)
        return interface_throw_illegal_invocation(ctx);
    return convert_field(ctx, event->slots[field / FIELD_TYPE_COUNT], field % FIELD_TYPE_COUNT);
}

/* Takes `type`. */
static Event *create(Run *run, const Interface *interface, JSValueConst prototype, JSAtom type)
{
    static const JSCFunctionListEntry OWN[] = {
        JS_CGETSET_MAGIC_DEF2("isTrusted", get_flag, NULL, EVENT_TRUSTED, JS_PROP_ENUMERABLE)};
    Event *event = arena_alloc(sizeof *event);
    *event = (Event){.interface = interface, .type = type, .time = clock_peek(run), .target = JS_NULL};
    for (size_t i = 0; i < EVENT_SLOT_COUNT; i++)
        event->slots[i] = JS_UNDEFINED;
    event->object = JS_NewObjectProtoClass(run->ctx, prototype, class_id);
    JS_SetOpaque(event->object, event);
    binding_add(run->ctx, event->object, OWN);
    return event;
}

Event *event_create(Run *run, const Interface *interface, const char *type, unsigned flags)
{
    Event *event = create(run, interface, interface_prototype(run, interface), JS_NewAtom(run->ctx, type));
    event->flags = flags;
    return event;
}

static bool read_flags(JSContext *ctx, Event *event, JSValueConst options)
{
    static const char *const NAMES[] = {"bubbles", "cancelable", "composed"};
    for (size_t bit = 0; bit < COUNT_OF(NAMES); bit++) {
        int flag = interface_read_flag(ctx, options, NAMES[bit]);
        if (flag < 0)
            return false;
        event->flags |= (unsigned)flag << bit;
    }
    return true;
}

static bool read_field(JSContext *ctx, Event *event, const JSCFunctionListEntry *row, JSValueConst options)
{
    if (row->def_type != JS_DEF_CGETSET_MAGIC)
        return true;
    JSValue given = interface_read_option(ctx, options, row->name);
    JSValue value = JS_IsException(given) ? given : convert_field(ctx, given, row->magic % FIELD_TYPE_COUNT);
    JS_FreeValue(ctx, given);
    if (JS_IsException(value))
        return false;
    event->slots[row->magic / FIELD_TYPE_COUNT] = value;
    return true;
}

static bool read_options(JSContext *ctx, Event *event, const Interface *interface, JSValueConst options)
{
    if (interface == &EVENT_INTERFACE)
        return read_flags(ctx, event, options);
    bool succeeded = read_options(ctx, event, interface->parent, options);
    for (size_t i = 0; succeeded && i < interface->member_count; i++)
        succeeded = read_field(ctx, event, &interface->members[i], options);
    return succeeded;
}

JSValue event_construct(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                        JSValueConst *argv)
{
    JSAtom type = interface_to_atom(run->ctx, argv[0]);
    if (type == JS_ATOM_NULL)
        return JS_EXCEPTION;
    Event *event = create(run, interface, prototype, type);
    if (read_options(run->ctx, event, interface, argc > 1 ? argv[1] : JS_UNDEFINED))
        return event->object;
    JS_FreeValue(run->ctx, event->object);
    return JS_EXCEPTION;
}

static void reset(JSContext *ctx, Event *event, int argc, JSValueConst *argv)
{
    event->flags &= EVENT_COMPOSED;
    for (int bit = 0; bit < 2 && bit + 1 < argc; bit++)
        event->flags |= (unsigned)JS_ToBool(ctx, argv[bit + 1]) << bit;
    JS_FreeValue(ctx, event->target);
    event->target = JS_NULL;
}

static JSValue initialize(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv,
                          int is_custom)
{
    Event *event = event_of(this_value);
    if (!event || (is_custom && event->interface != &CUSTOM_EVENT_INTERFACE))
        return interface_throw_illegal_invocation(ctx);
    JSAtom type =
        interface_has_arguments(ctx, "initEvent", argc, 1) ? interface_to_atom(ctx, argv[0]) : JS_ATOM_NULL;
    if (type == JS_ATOM_NULL)
        return JS_EXCEPTION;
    JS_FreeAtom(ctx, event->path ? type : event->type);
    if (event->path)
        return JS_UNDEFINED;
    event->type = type;
    reset(ctx, event, argc, argv);
    if (is_custom) {
        JS_FreeValue(ctx, event->slots[0]);
        event->slots[0] = argc > 3 ? JS_DupValue(ctx, argv[3]) : JS_NULL;
    }
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry EVENT_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("type", get_state, NULL, GET_TYPE),
    WEB_ATTRIBUTE_FOR("target", get_state, NULL, GET_TARGET),
    WEB_ATTRIBUTE_FOR("srcElement", get_state, NULL, GET_TARGET),
    WEB_ATTRIBUTE_FOR("currentTarget", get_state, NULL, GET_CURRENT_TARGET),
    WEB_ATTRIBUTE_FOR("eventPhase", get_state, NULL, GET_PHASE),
    WEB_ATTRIBUTE_FOR("timeStamp", get_state, NULL, GET_TIME),
    WEB_ATTRIBUTE_FOR("returnValue", get_state, set_return_value, GET_RETURN_VALUE),
    WEB_ATTRIBUTE_FOR("bubbles", get_flag, NULL, EVENT_BUBBLES),
    WEB_ATTRIBUTE_FOR("cancelable", get_flag, NULL, EVENT_CANCELABLE),
    WEB_ATTRIBUTE_FOR("composed", get_flag, NULL, EVENT_COMPOSED),
    WEB_ATTRIBUTE_FOR("defaultPrevented", get_flag, NULL, EVENT_CANCELED),
    WEB_ATTRIBUTE_FOR("cancelBubble", get_flag, set_cancel_bubble, EVENT_STOPPED),
    WEB_METHOD("composedPath", 0, composed_path),
    WEB_METHOD_FOR("initEvent", 1, initialize, false),
    WEB_METHOD_FOR("preventDefault", 0, raise_flags, EVENT_CANCELED),
    WEB_METHOD_FOR("stopPropagation", 0, raise_flags, EVENT_STOPPED),
    WEB_METHOD_FOR("stopImmediatePropagation", 0, raise_flags, EVENT_STOPPED | EVENT_STOPPED_AT_ONCE),
};

static const JSCFunctionListEntry PHASES[] = {
    WEB_CONSTANT("NONE", PHASE_NONE),
    WEB_CONSTANT("CAPTURING_PHASE", PHASE_CAPTURING),
    WEB_CONSTANT("AT_TARGET", PHASE_AT_TARGET),
    WEB_CONSTANT("BUBBLING_PHASE", PHASE_BUBBLING),
};

const Interface EVENT_INTERFACE = {
    .name = "Event",
    MEMBERS(EVENT_MEMBERS),
    CONSTANTS(PHASES),
    .construct = event_construct,
    .required_arguments = 1,
};

static const JSCFunctionListEntry CUSTOM_FIELDS[] = {
    EVENT_FIELD("detail", 0, FIELD_NULLABLE),
    WEB_METHOD_FOR("initCustomEvent", 1, initialize, true),
};

const Interface CUSTOM_EVENT_INTERFACE = EVENT_SUBCLASS("CustomEvent", &EVENT_INTERFACE, CUSTOM_FIELDS);
