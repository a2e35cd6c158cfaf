/* Turns whatever was thrown into a report. */
#include "loop/core/binding.h"
#include "loop/core/library.h"
#include "loop/core/log.h"
#include "loop/core/source.h"

/* Takes the value. `data` is NULL unless it is a string. */
static Text string_or_none(JSContext *ctx, JSValue value)
{
    if (JS_IsException(value))
        JS_FreeValue(ctx, JS_GetException(ctx));
    Text text = JS_IsString(value) ? binding_text(ctx, value) : (Text){0};
    JS_FreeValue(ctx, value);
    return text;
}

static Text property_of(JSContext *ctx, JSValueConst value, const char *name)
{
    return JS_IsObject(value) ? string_or_none(ctx, JS_GetPropertyStr(ctx, value, name)) : (Text){0};
}

static Text describe(Run *run, JSValueConst value)
{
    if (JS_IsString(value))
        return binding_text(run->ctx, value);
    return string_or_none(run->ctx, library_call(run, "inspect/inspect", "inspect", 1, &value));
}

void log_error(Run *run, JSValueConst thrown)
{
    JSContext *ctx = run->ctx;
    Text name = property_of(ctx, thrown, "name");
    Text message = property_of(ctx, thrown, "message");
    if (!message.data)
        message = describe(run, thrown);
    log_make_room(run, name.size + message.size);
    log_fault(run, name.data ? name : text_of("Uncaught"), message, source_position_of_error(run, thrown));
    JS_FreeCString(ctx, name.data);
    JS_FreeCString(ctx, message.data);
}
