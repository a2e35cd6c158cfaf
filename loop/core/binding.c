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
