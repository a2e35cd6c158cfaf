#include "loop/node/timers/setter.h"

#include "loop/core/binding.h"
#include "loop/core/library.h"

void setter_define(Run *run, JSValueConst global, const char *name, int length, JSCFunction *function)
{
    JSContext *ctx = run->ctx;
    JSValue setter = JS_NewCFunction(ctx, function, name, length);
    JS_SetConstructorBit(ctx, setter, true);
    JS_DefinePropertyValueStr(ctx, setter, "length",
                              JS_NewInt32(ctx, length + TRAIT_OF(run, NAMED_TIMER_ARGUMENTS)),
                              JS_PROP_CONFIGURABLE);
    JS_DefinePropertyValueStr(ctx, global, name, setter, JS_PROP_C_W_E);
}

static JSValue get_promise_form(JSContext *ctx, JSValueConst setter, int argc, JSValueConst *argv, int magic,
                                void *name)
{
    return library_get(run_of(ctx), "node/lib/timers/promises", name);
}

void setter_add_promise_form(Run *run, JSValueConst global, const char *setter)
{
    JSContext *ctx = run->ctx;
    JSValue function = JS_GetPropertyStr(ctx, global, setter);
    JS_DefinePropertyGetSet(ctx, function, binding_symbol(ctx, "nodejs.util.promisify.custom", true),
                            JS_NewCClosure(ctx, get_promise_form, "get", NULL, 0, 0, (void *)setter),
                            JS_UNDEFINED, JS_PROP_ENUMERABLE);
    JS_FreeValue(ctx, function);
}
