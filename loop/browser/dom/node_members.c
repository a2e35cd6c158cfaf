/* Node, and the interfaces of text and comments. */
#include "loop/browser/dom/document.h"
#include "loop/browser/dom/members.h"
#include "loop/browser/dom/mutation.h"
#include "loop/browser/dom/script_element.h"

#include <ctype.h>
#include <string.h>

static JSValue get_link(JSContext *ctx, JSValueConst this_value, int offset)
{
    const Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    return node_value(ctx, *(Node *const *)((const char *)node + offset));
}

static JSValue name_of(JSContext *ctx, const Node *node)
{
    static const char *const NAMES[] = {
        [NODE_TEXT] = "#text", [NODE_COMMENT] = "#comment", [NODE_DOCUMENT] = "#document"};
    if (node->type != NODE_ELEMENT)
        return JS_NewString(ctx, NAMES[node->type]);
    char *name = arena_copy(node->text.data, node->text.size);
    for (size_t i = 0; i < node->text.size; i++)
        name[i] = (char)toupper((unsigned char)name[i]);
    JSValue string = JS_NewStringLen(ctx, name, node->text.size);
    arena_free(name);
    return string;
}

static JSValue text_under(JSContext *ctx, const Node *root)
{
    size_t size = 0;
    for (const Node *node = root; node; node = node_following(node, root))
        size += node->type == NODE_TEXT ? node->text.size : 0;
    char *joined = arena_alloc(size + 1);
    char *end = joined;
    for (const Node *node = root; node; node = node_following(node, root))
        if (node->type == NODE_TEXT)
            end = mempcpy(end, node->text.data, node->text.size);
    JSValue string = JS_NewStringLen(ctx, joined, size);
    arena_free(joined);
    return string;
}

JSValue members_get(JSContext *ctx, JSValueConst this_value, int what)
{
    const Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    switch (what) {
    case NODE_GET_TYPE:
        return JS_NewInt32(ctx, node->type);
    case NODE_GET_NAME:
        return name_of(ctx, node);
    case NODE_GET_PARENT_ELEMENT:
        return node_value(ctx, node->parent && node->parent->type == NODE_ELEMENT ? node->parent : NULL);
    case NODE_GET_IS_CONNECTED:
        return JS_NewBool(ctx, node_contains(page_of(run_of(ctx))->document, node));
    default:
        if (node->type == NODE_ELEMENT)
            return text_under(ctx, node);
        return node->type == NODE_DOCUMENT ? JS_NULL : members_string(ctx, node->text);
    }
}

static JSValue replace_text(JSContext *ctx, Node *node, const Text *texts)
{
    if (node->type == NODE_TEXT || node->type == NODE_COMMENT)
        node_set_data(node, texts[0]);
    if (node->type != NODE_ELEMENT)
        return JS_UNDEFINED;
    mutation_begin_batch(node);
    while (node->first_child)
        node_remove(node->first_child);
    if (texts[0].size)
        node_insert(node, node_new(run_of(ctx), &TEXT_INTERFACE, NODE_TEXT, texts[0]), NULL);
    mutation_end_batch(node);
    script_element_changed(node->page, node);
    return JS_UNDEFINED;
}

static JSValue set_text(JSContext *ctx, JSValueConst this_value, JSValueConst value, int what)
{
    static const TextMember MEMBER = {"textContent", &NODE_INTERFACE, 1, replace_text};
    bool is_empty = JS_IsNull(value) || (what == NODE_GET_TEXT && JS_IsUndefined(value));
    JSValue text = is_empty ? JS_NewString(ctx, "") : JS_DupValue(ctx, value);
    JSValue result = members_call(ctx, &MEMBER, this_value, 1, &text);
    JS_FreeValue(ctx, text);
    return result;
}

static bool can_hold(const Node *parent, const Node *child)
{
    if (parent->type == NODE_DOCUMENT)
        return child->type == NODE_COMMENT || (child->type == NODE_ELEMENT && !document_element(parent));
    return parent->type == NODE_ELEMENT && child->type != NODE_DOCUMENT && !node_contains(child, parent);
}

typedef enum { APPEND_CHILD, INSERT_BEFORE, REMOVE_CHILD } Edit;

static JSValue edit_children(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int edit)
{
    Node *parent = node_of(ctx, this_value, &NODE_INTERFACE);
    Node *child = node_of(ctx, argv[0], &NODE_INTERFACE);
    bool has_place = edit == INSERT_BEFORE && (argc < 2 || !(JS_IsNull(argv[1]) || JS_IsUndefined(argv[1])));
    Node *place = has_place ? node_of(ctx, argv[1], &NODE_INTERFACE) : edit == REMOVE_CHILD ? child : NULL;
    if (!parent)
        return interface_throw_illegal_invocation(ctx);
    if (!child || (has_place && !place))
        return JS_ThrowTypeError(ctx, "The argument is not of type 'Node'.");
    if (edit != REMOVE_CHILD && !can_hold(parent, child))
        return interface_throw_dom_exception(ctx, "HierarchyRequestError",
                                             "The node cannot be inserted here.");
    if (place && place->parent != parent)
        return interface_throw_dom_exception(ctx, "NotFoundError", "The node is not a child of this node.");
    if (edit == REMOVE_CHILD)
        node_remove(child);
    else
        node_insert(parent, child, place);
    if (edit != REMOVE_CHILD)
        script_element_changed(child->page, child);
    return node_value(ctx, child);
}

static JSValue contains(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    const Node *other = node_of(ctx, argv[0], &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    if (!other && !JS_IsNull(argv[0]) && !JS_IsUndefined(argv[0]))
        return JS_ThrowTypeError(ctx, "The argument is not of type 'Node'.");
    return JS_NewBool(ctx, node_contains(node, other));
}

static const JSCFunctionListEntry NODE_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("parentNode", get_link, NULL, offsetof(Node, parent)),
    WEB_ATTRIBUTE_FOR("firstChild", get_link, NULL, offsetof(Node, first_child)),
    WEB_ATTRIBUTE_FOR("lastChild", get_link, NULL, offsetof(Node, last_child)),
    WEB_ATTRIBUTE_FOR("previousSibling", get_link, NULL, offsetof(Node, previous)),
    WEB_ATTRIBUTE_FOR("nextSibling", get_link, NULL, offsetof(Node, next)),
    WEB_ATTRIBUTE_FOR("nodeType", members_get, NULL, NODE_GET_TYPE),
    WEB_ATTRIBUTE_FOR("nodeName", members_get, NULL, NODE_GET_NAME),
    WEB_ATTRIBUTE_FOR("parentElement", members_get, NULL, NODE_GET_PARENT_ELEMENT),
    WEB_ATTRIBUTE_FOR("isConnected", members_get, NULL, NODE_GET_IS_CONNECTED),
    WEB_ATTRIBUTE_FOR("textContent", members_get, set_text, NODE_GET_TEXT),
    WEB_METHOD_FOR("appendChild", 1, edit_children, APPEND_CHILD),
    WEB_METHOD_FOR("insertBefore", 2, edit_children, INSERT_BEFORE),
    WEB_METHOD_FOR("removeChild", 1, edit_children, REMOVE_CHILD),
    WEB_METHOD("contains", 1, contains),
};

static const JSCFunctionListEntry NODE_TYPES[] = {
    WEB_CONSTANT("ELEMENT_NODE", NODE_ELEMENT),
    WEB_CONSTANT("TEXT_NODE", NODE_TEXT),
    WEB_CONSTANT("COMMENT_NODE", NODE_COMMENT),
    WEB_CONSTANT("DOCUMENT_NODE", NODE_DOCUMENT),
};

static const JSCFunctionListEntry DATA_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("data", members_get, set_text, NODE_GET_DATA),
    WEB_METHOD("remove", 0, members_remove),
};

const Interface NODE_INTERFACE = {
    .name = "Node", .parent = &EVENT_TARGET_INTERFACE, MEMBERS(NODE_MEMBERS), CONSTANTS(NODE_TYPES)};
const Interface CHARACTER_DATA_INTERFACE = {
    .name = "CharacterData", .parent = &NODE_INTERFACE, MEMBERS(DATA_MEMBERS)};
const Interface TEXT_INTERFACE = {
    .name = "Text", .parent = &CHARACTER_DATA_INTERFACE, .construct = interface_refuse};
const Interface COMMENT_INTERFACE = {
    .name = "Comment", .parent = &CHARACTER_DATA_INTERFACE, .construct = interface_refuse};
