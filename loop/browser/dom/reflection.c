#include "loop/browser/dom/reflection.h"

#include "loop/browser/dom/members.h"
#include "loop/core/binding.h"
#include "loop/core/library.h"

static const char *const NAMES[] = {"id",  "class", "title",  "lang",     "name",     "placeholder", "value",
                                    "for", "type",  "hidden", "disabled", "required", "readonly"};

static void refuse_until_found(JSContext *ctx, int which, Text value)
{
    if (which == REFLECT_HIDDEN && node_names_equal(value, text_of("until-found")))
        run_unsupported(run_of(ctx), "hidden=\"until-found\"");
}

JSValue reflection_get(JSContext *ctx, JSValueConst this_value, int which)
{
    const Node *element = node_of(ctx, this_value, &ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    const Text *value = node_attribute(element, text_of(NAMES[which]));
    Text text = value ? *value : text_of("");
    refuse_until_found(ctx, which, text);
    return which >= REFLECT_HIDDEN ? JS_NewBool(ctx, value != NULL) : members_string(ctx, text);
}

JSValue reflection_set(JSContext *ctx, JSValueConst this_value, JSValueConst value, int which)
{
    Node *element = node_of(ctx, this_value, &ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    bool is_flag = which >= REFLECT_HIDDEN;
    Text text = is_flag && !JS_IsString(value) ? (Text){0} : binding_text(ctx, value);
    if (!is_flag && !text.data)
        return JS_EXCEPTION;
    refuse_until_found(ctx, which, text);
    if (is_flag && !JS_ToBool(ctx, value))
        node_remove_attribute(element, text_of(NAMES[which]));
    else
        node_set_attribute(element, text_of(NAMES[which]), is_flag ? text_of("") : text);
    JS_FreeCString(ctx, text.data);
    return JS_UNDEFINED;
}

JSValue reflection_get_view(JSContext *ctx, JSValueConst this_value, int view)
{
    static const char *const FILES[] = {"browser/dom/class-list", "browser/dom/dataset", "browser/dom/style"};
    if (!node_of(ctx, this_value, &ELEMENT_INTERFACE))
        return interface_throw_illegal_invocation(ctx);
    return library_call(run_of(ctx), FILES[view], "viewOf", 1, &this_value);
}

JSValue reflection_set_view(JSContext *ctx, JSValueConst this_value, JSValueConst value, int view)
{
    JSValue object = reflection_get_view(ctx, this_value, view);
    bool succeeded =
        !JS_IsException(object) && JS_SetPropertyStr(ctx, object, view == VIEW_STYLE ? "cssText" : "value",
                                                     JS_DupValue(ctx, value)) >= 0;
    JS_FreeValue(ctx, object);
    return succeeded ? JS_UNDEFINED : JS_EXCEPTION;
}
