#include "loop/core/binding.h"

/* The engine numbers classes within a runtime, but a static variable serves the runtimes of all models. */
static JSClassID next_class_id;

void binding_define_class(Run *run, JSClassID *id, const JSClassDef *definition)
{
    JSRuntime *runtime = JS_GetRuntime(run->ctx);
    if (!next_class_id)
        JS_NewClassID(runtime, &next_class_id);
    if (!*id)
        *id = next_class_id++;
    if (!JS_IsRegisteredClass(runtime, *id))
        JS_NewClass(runtime, *id, definition);
}

Text binding_text(JSContext *ctx, JSValueConst value)
{
    Text text = {0};
    text.data = JS_ToCStringLen(ctx, &text.size, value);
    return text;
}

bool binding_succeeded(JSContext *ctx, JSValue result)
{
    JS_FreeValue(ctx, result);
    return !JS_IsException(result);
}

static JSValue refuse_construction(JSContext *ctx, JSValueConst new_target, int argc, JSValueConst *argv)
{
    run_unsupported(run_of(ctx), "The constructor of an internal class");
}

JSValueConst binding_define_plain_class(Run *run, JSClassID *id, const JSClassDef *definition)
{
    JSContext *ctx = run->ctx;
    binding_define_class(run, id, definition);
    JSValue prototype = JS_NewObject(ctx);
    JSValue constructor =
        JS_NewCFunction2(ctx, refuse_construction, definition->class_name, 0, JS_CFUNC_constructor, 0);
    JS_SetConstructor(ctx, constructor, prototype);
    JS_FreeValue(ctx, constructor);
    JS_SetClassProto(ctx, *id, prototype);
    return prototype;
}

void binding_set_function(JSContext *ctx, JSValueConst object, const char *name, int length,
                          JSCFunction *function)
{
    JS_DefinePropertyValueStr(ctx, object, name, JS_NewCFunction(ctx, function, name, length), JS_PROP_C_W_E);
}

JSAtom binding_symbol(JSContext *ctx, const char *description, bool is_registered)
{
    JSValue symbol = JS_NewSymbol(ctx, description, is_registered);
    JSAtom atom = JS_ValueToAtom(ctx, symbol);
    JS_FreeValue(ctx, symbol);
    return atom;
}
