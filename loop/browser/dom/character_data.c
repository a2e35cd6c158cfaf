/* Text, comments and fragments: the nodes that a program may construct. */
#include "loop/browser/dom/family.h"
#include "loop/browser/dom/members.h"
#include "loop/core/binding.h"

static JSValue get_length(JSContext *ctx, JSValueConst this_value)
{
    JSValue data = members_get(ctx, this_value, NODE_GET_DATA);
    JSValue length = JS_IsException(data) ? data : JS_GetPropertyStr(ctx, data, "length");
    JS_FreeValue(ctx, data);
    return length;
}

static JSValue add_data(JSContext *ctx, Node *node, const Text *texts)
{
    node_append_data(node, texts[0]);
    return JS_UNDEFINED;
}

TEXT_METHOD(append_data, "appendData", &CHARACTER_DATA_INTERFACE, 1, add_data)

static JSValue construct(Run *run, const Interface *interface, JSValueConst prototype, int argc,
                         JSValueConst *argv)
{
    JSContext *ctx = run->ctx;
    NodeType type = interface == &TEXT_INTERFACE      ? NODE_TEXT
                    : interface == &COMMENT_INTERFACE ? NODE_COMMENT
                                                      : NODE_FRAGMENT;
    bool has_data = type != NODE_FRAGMENT && argc > 0 && !JS_IsUndefined(argv[0]);
    Text data = has_data ? binding_text(ctx, argv[0]) : (Text){0};
    if (has_data && !data.data)
        return JS_EXCEPTION;
    JSValue object = node_value(ctx, node_new(run, interface, type, has_data ? data : text_of("")));
    JS_FreeCString(ctx, data.data);
    if (JS_IsObject(prototype))
        JS_SetPrototype(ctx, object, prototype);
    return object;
}

static const JSCFunctionListEntry DATA_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("data", members_get, members_set_text, NODE_GET_DATA),
    WEB_ATTRIBUTE("length", get_length, NULL),
    WEB_METHOD("appendData", 1, append_data),
    CHILD_MEMBERS,
};

static const JSCFunctionListEntry FRAGMENT_MEMBERS[] = {PARENT_MEMBERS};

const Interface CHARACTER_DATA_INTERFACE = {
    .name = "CharacterData", .parent = &NODE_INTERFACE, MEMBERS(DATA_MEMBERS)};
const Interface TEXT_INTERFACE = {
    .name = "Text", .parent = &CHARACTER_DATA_INTERFACE, .construct = construct};
const Interface COMMENT_INTERFACE = {
    .name = "Comment", .parent = &CHARACTER_DATA_INTERFACE, .construct = construct};
const Interface FRAGMENT_INTERFACE = {
    .name = "DocumentFragment", .parent = &NODE_INTERFACE, MEMBERS(FRAGMENT_MEMBERS), .construct = construct};
