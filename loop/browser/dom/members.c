#include "loop/browser/dom/members.h"

#include "loop/core/binding.h"

JSValue members_call(JSContext *ctx, const TextMember *member, JSValueConst this_value, int argc,
                     JSValueConst *argv)
{
    Node *node = node_of(ctx, this_value, member->interface);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    Text texts[MOST_TEXT_ARGUMENTS] = {0};
    bool succeeded = interface_has_arguments(ctx, member->name, argc, member->count);
    for (int i = 0; succeeded && i < member->count; i++) {
        texts[i] = binding_text(ctx, argv[i]);
        succeeded = texts[i].data != NULL;
    }
    JSValue result = succeeded ? member->call(ctx, node, texts) : JS_EXCEPTION;
    for (int i = 0; i < member->count; i++)
        JS_FreeCString(ctx, texts[i].data);
    return result;
}

JSValue members_set(JSContext *ctx, const TextMember *member, JSValueConst this_value, JSValueConst value,
                    bool is_empty)
{
    JSValue text = is_empty ? JS_NewString(ctx, "") : JS_DupValue(ctx, value);
    JSValue result = members_call(ctx, member, this_value, 1, &text);
    JS_FreeValue(ctx, text);
    return result;
}

JSValue members_string(JSContext *ctx, Text text)
{
    return JS_NewStringLen(ctx, text.data, text.size);
}
