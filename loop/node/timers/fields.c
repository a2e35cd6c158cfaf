#include "loop/node/timers/fields.h"

#include "loop/core/binding.h"
#include "loop/core/lazy.h"
#include "loop/core/library.h"
#include "loop/node/timers/lists.h"

#include <string.h>

enum { IDLE_TIMEOUT, IDLE_START, ON_TIMEOUT, TIMER_ARGS, REPEAT, DESTROYED };

static JSValue arguments_of(JSContext *ctx, const Callback *callback)
{
    JSValue array = callback->argc ? JS_NewArray(ctx) : JS_UNDEFINED;
    for (int i = 0; i < callback->argc; i++)
        JS_DefinePropertyValueUint32(ctx, array, (uint32_t)i, JS_DupValue(ctx, callback->argv[i]),
                                     JS_PROP_C_W_E);
    return array;
}

static JSValue get_field(JSContext *ctx, JSValueConst this_value, int field)
{
    const Timer *timer = timer_of(this_value);
    if (!timer)
        return JS_UNDEFINED;
    switch (field) {
    case IDLE_TIMEOUT:
        return JS_NewNumber(ctx, timer->is_cleared ? -1 : timer->delay_ms);
    case IDLE_START:
        return JS_NewInt64(ctx, clock_estimate(run_of(ctx), timer->start) / MILLISECOND);
    case ON_TIMEOUT:
        return timer->is_cleared ? JS_NULL : JS_DupValue(ctx, timer->callback.function);
    case TIMER_ARGS:
        return arguments_of(ctx, &timer->callback);
    case REPEAT:
        return timer->repeats ? JS_NewNumber(ctx, timer->delay_ms) : JS_NULL;
    default:
        return JS_NewBool(ctx, !timer->is_active && TRAIT_OF(run_of(ctx), SHARED_TIMER_HANDLE));
    }
}

static JSValue set_field(JSContext *ctx, JSValueConst this_value, JSValueConst value, int field)
{
    run_unsupported(run_of(ctx), "Assigning to a private field of a Timeout");
}

static JSValue get_link(JSContext *ctx, JSValueConst this_value)
{
    run_unsupported(run_of(ctx), "A Timeout's _idleNext and _idlePrev");
}

static const JSCFunctionListEntry FIELDS[] = {
    JS_CGETSET_MAGIC_DEF("_idleTimeout", get_field, set_field, IDLE_TIMEOUT),
    JS_CGETSET_MAGIC_DEF("_idleStart", get_field, set_field, IDLE_START),
    JS_CGETSET_MAGIC_DEF("_onTimeout", get_field, set_field, ON_TIMEOUT),
    JS_CGETSET_MAGIC_DEF("_timerArgs", get_field, set_field, TIMER_ARGS),
    JS_CGETSET_MAGIC_DEF("_repeat", get_field, set_field, REPEAT),
    JS_CGETSET_MAGIC_DEF("_destroyed", get_field, set_field, DESTROYED),
    JS_CGETSET_DEF("_idleNext", get_link, NULL),
    JS_CGETSET_DEF("_idlePrev", get_link, NULL),
};

static bool make_field(Run *run, JSValueConst prototype, const char *name, const void *data)
{
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (strcmp(name, FIELDS[i].name) == 0)
            JS_SetPropertyFunctionList(run->ctx, prototype, &FIELDS[i], 1);
    }
    return true;
}

void fields_add_to_timeout(Run *run, JSValueConst prototype)
{
    static const LazyMembers MEMBERS = {make_field, lazy_list_none};
    lazy_attach(run, prototype, &MEMBERS, NULL);
}

static JSValue inspect(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Timer *timer = timer_of(this_value);
    JSValueConst arguments[] = {this_value, argv[1], JS_NewUint32(ctx, timer ? timer->id : 0),
                                JS_NewBool(ctx, timer && timer->is_known_by_id)};
    return library_call(run_of(ctx), "node/timers/printed", "print", COUNT_OF(arguments), arguments);
}

static JSValue get_promise_form(JSContext *ctx, JSValueConst setter, int argc, JSValueConst *argv, int magic,
                                void *name)
{
    return library_get(run_of(ctx), "node/lib/timers/promises", name);
}

static JSAtom registered_symbol(JSContext *ctx, const char *key)
{
    JSValue symbol = JS_NewSymbol(ctx, key, true);
    JSAtom atom = JS_ValueToAtom(ctx, symbol);
    JS_FreeValue(ctx, symbol);
    return atom;
}

void fields_add_customs(Run *run, JSValueConst prototype, JSValueConst global, const char *setter)
{
    JSContext *ctx = run->ctx;
    JSValue function = JS_GetPropertyStr(ctx, global, setter);
    JS_DefinePropertyGetSet(ctx, function, registered_symbol(ctx, "nodejs.util.promisify.custom"),
                            JS_NewCClosure(ctx, get_promise_form, "get", NULL, 0, 0, (void *)setter),
                            JS_UNDEFINED, JS_PROP_ENUMERABLE);
    JS_FreeValue(ctx, function);
    JS_DefinePropertyValue(ctx, prototype, registered_symbol(ctx, "nodejs.util.inspect.custom"),
                           JS_NewCFunction(ctx, inspect, "inspect", 2),
                           JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
}
