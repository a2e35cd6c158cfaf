#include "loop/browser/dom/members.h"

#include "loop/browser/dom/selector.h"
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

static JSValue query(JSContext *ctx, Node *root, const Text *texts)
{
    return selector_search(ctx, texts[0], root, selector_find);
}

JSValue members_query_selector(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    static const TextMember MEMBER = {"querySelector", &NODE_INTERFACE, 1, query};
    return members_call(ctx, &MEMBER, this_value, argc, argv);
}

JSValue members_remove(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    node_remove(node);
    return JS_UNDEFINED;
}

JSValue members_string(JSContext *ctx, Text text)
{
    return JS_NewStringLen(ctx, text.data, text.size);
}
