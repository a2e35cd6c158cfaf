#include "loop/node/timers/fields.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/node/timers/lists.h"

#include <stdio.h>

static const char *const NAMES[FIELD_COUNT] = {
    [FIELD_CALLED] = "_called",
    [FIELD_IDLE_TIMEOUT] = "_idleTimeout",
    [FIELD_IDLE_PREV] = "_idlePrev",
    [FIELD_IDLE_NEXT] = "_idleNext",
    [FIELD_IDLE_START] = "_idleStart",
    [FIELD_ON_TIMEOUT] = "_onTimeout",
    [FIELD_TIMER_ARGS] = "_timerArgs",
    [FIELD_REPEAT] = "_repeat",
    [FIELD_ON_IMMEDIATE] = "_onImmediate",
    [FIELD_ARGV] = "_argv",
    [FIELD_DESTROYED] = "_destroyed",
    [FIELD_REFED] = "refed",
    [FIELD_UNREFED] = "unrefed",
    [FIELD_HAS_PRIMITIVE] = "kHasPrimitive",
    [FIELD_ASYNC_ID] = "asyncId",
    [FIELD_TRIGGER_ID] = "triggerId",
    [FIELD_CONTEXT] = "kAsyncContextFrame",
};

static JSAtom key_of(JSContext *ctx, Field field)
{
    Timers *timers = node_of(ctx)->timers;
    if (!timers->field_keys)
        timers->field_keys = arena_new(FIELD_COUNT * sizeof(JSAtom));
    JSAtom *key = &timers->field_keys[field];
    if (!*key)
        *key = field < FIELD_REFED ? JS_NewAtom(ctx, NAMES[field]) : binding_symbol(ctx, NAMES[field], false);
    return *key;
}

static const FieldSet *set_of(JSValueConst object)
{
    return timer_of(object) ? &TIMEOUT_FIELDS : &IMMEDIATE_FIELDS;
}

static bool exists(Run *run, const FieldSet *set, Field field)
{
    switch (field) {
    case FIELD_CALLED:
    case FIELD_UNREFED:
        return !TRAIT_OF(run, SHARED_TIMER_HANDLE);
    case FIELD_REFED:
        return set == &IMMEDIATE_FIELDS || TRAIT_OF(run, SHARED_TIMER_HANDLE);
    case FIELD_HAS_PRIMITIVE:
        return TRAIT_OF(run, TIMER_IDS);
    case FIELD_CONTEXT:
        return TRAIT_OF(run, TIMER_SHOWS_CONTEXT);
    default:
        return true;
    }
}

/* Every call of a method passes here. A program cannot have one of the symbols before the keys are made. */
static bool may_be_field(JSContext *ctx, JSAtom key)
{
    if (node_of(ctx)->timers->field_keys)
        return true;
    const char *name = JS_AtomToCString(ctx, key);
    bool is_private = name && name[0] == '_';
    JS_FreeCString(ctx, name);
    return is_private;
}

static Field find(JSContext *ctx, JSValueConst object, JSAtom key)
{
    if (!may_be_field(ctx, key))
        return FIELD_NONE;
    const FieldSet *set = set_of(object);
    for (const Field *field = set->fields; *field; field++) {
        if (key_of(ctx, *field) == key && exists(run_of(ctx), set, *field))
            return *field;
    }
    return FIELD_NONE;
}

static int describe(JSContext *ctx, JSPropertyDescriptor *descriptor, JSValueConst object, JSAtom key)
{
    Field field = find(ctx, object, key);
    if (!field || !descriptor)
        return field != FIELD_NONE;
    JSValue value = set_of(object)->get(node_of(ctx), object, field);
    *descriptor = (JSPropertyDescriptor){JS_PROP_C_W_E, value, JS_UNDEFINED, JS_UNDEFINED};
    return JS_IsException(value) ? -1 : 1;
}

static int list_keys(JSContext *ctx, JSPropertyEnum **keys, uint32_t *count, JSValueConst object)
{
    const FieldSet *set = set_of(object);
    const Timer *timer = timer_of(object);
    if (timer && timer->is_alone)
        run_unsupported(run_of(ctx), "The _handle of an unref'd Timeout");
    *count = 0;
    *keys = js_mallocz(ctx, FIELD_COUNT * sizeof **keys);
    for (const Field *field = set->fields; *keys && *field; field++) {
        if (exists(run_of(ctx), set, *field))
            (*keys)[(*count)++].atom = JS_DupAtom(ctx, key_of(ctx, *field));
    }
    return *keys ? 0 : -1;
}

static _Noreturn void refuse_change(JSContext *ctx, JSValueConst object, Field field)
{
    char what[64];
    (void)snprintf(what, sizeof what, "This change to %s.%s", set_of(object)->class_name, NAMES[field]);
    run_unsupported(run_of(ctx), what);
}

static int define(JSContext *ctx, JSValueConst object, JSAtom key, JSValueConst value, JSValueConst getter,
                  JSValueConst setter, int flags)
{
    Field field = find(ctx, object, key);
    if (!field)
        return JS_DefineProperty(ctx, object, key, value, getter, setter, flags | JS_PROP_NO_EXOTIC);
    bool drops_attribute = (flags >> JS_PROP_HAS_SHIFT) & ~flags & JS_PROP_C_W_E;
    if (!(flags & JS_PROP_HAS_VALUE) || drops_attribute ||
        !set_of(object)->set(node_of(ctx), object, field, value))
        refuse_change(ctx, object, field);
    return true;
}

static int delete_key(JSContext *ctx, JSValueConst object, JSAtom key)
{
    Field field = find(ctx, object, key);
    if (field)
        refuse_change(ctx, object, field);
    return true;
}

JSClassExoticMethods *fields_methods(void)
{
    static JSClassExoticMethods methods = {.get_own_property = describe,
                                           .get_own_property_names = list_keys,
                                           .define_own_property = define,
                                           .delete_property = delete_key};
    return &methods;
}

static JSValue arguments_of(JSContext *ctx, const Callback *callback)
{
    JSValue array = callback->argc ? JS_NewArray(ctx) : JS_UNDEFINED;
    for (int i = 0; i < callback->argc; i++)
        JS_DefinePropertyValueUint32(ctx, array, (uint32_t)i, JS_DupValue(ctx, callback->argv[i]),
                                     JS_PROP_C_W_E);
    return array;
}

JSValue fields_get_shared(Node *node, const Callback *callback, uint32_t id, Field field)
{
    JSContext *ctx = node->run->ctx;
    switch (field) {
    case FIELD_ON_TIMEOUT:
    case FIELD_ON_IMMEDIATE:
        return JS_DupValue(ctx, callback->function);
    case FIELD_TIMER_ARGS:
    case FIELD_ARGV:
        return arguments_of(ctx, callback);
    case FIELD_ASYNC_ID:
        return JS_NewUint32(ctx, id);
    case FIELD_TRIGGER_ID:
        if (JS_IsObject(callback->context))
            run_unsupported(node->run, "The symbols of a timer that holds an AsyncLocalStorage store");
        return JS_NewUint32(ctx, MAIN_SCRIPT_ID);
    default:
        return JS_UNDEFINED;
    }
}

void fields_set_function(Node *node, Callback *callback, JSValueConst function)
{
    JSValue old = callback->function;
    callback->function = JS_DupValue(node->run->ctx, function);
    JS_FreeValue(node->run->ctx, old);
}

void fields_release(Node *node, Callback *callback)
{
    if (TRAIT_OF(node->run, ENDED_TIMER_DROPS_ARGUMENTS))
        callback_free(node->run, callback);
    else
        fields_set_function(node, callback, JS_NULL);
}

void *fields_unwrap(JSContext *ctx, JSValueConst value, JSClassID class_id)
{
    void *data = JS_GetOpaque(value, class_id);
    while (!data && JS_IsProxy(value)) {
        JSValue target = JS_GetProxyTarget(ctx, value);
        JS_FreeValue(ctx, target); /* The proxy keeps it alive. */
        value = target;
        data = JS_GetOpaque(value, class_id);
    }
    return data;
}

static JSValue inspect(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    return library_call(run_of(ctx), "node/timers/shown", "print", 3,
                        (JSValueConst[]){this_value, argv[0], argv[1]});
}

void fields_add_inspect(Run *run, JSValueConst prototype)
{
    JSContext *ctx = run->ctx;
    JS_DefinePropertyValue(ctx, prototype, binding_symbol(ctx, "nodejs.util.inspect.custom", true),
                           JS_NewCFunction(ctx, inspect, "inspect", 2),
                           JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}
