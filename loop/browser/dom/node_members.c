/* The Node interface. */
#include "loop/browser/dom/document.h"
#include "loop/browser/dom/edits.h"
#include "loop/browser/dom/family.h"
#include "loop/browser/dom/members.h"
#include "loop/browser/dom/serializer.h"

#include <ctype.h>

static JSValue get_link(JSContext *ctx, JSValueConst this_value, int offset)
{
    const Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    return node_value(ctx, *(Node *const *)((const char *)node + offset));
}

static JSValue name_of(JSContext *ctx, const Node *node)
{
    static const char *const NAMES[] = {[NODE_TEXT] = "#text",
                                        [NODE_COMMENT] = "#comment",
                                        [NODE_DOCUMENT] = "#document",
                                        [NODE_FRAGMENT] = "#document-fragment"};
    if (node->type == NODE_DOCTYPE)
        return members_string(ctx, node->text);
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
    Builder text = {0};
    serializer_add_text(&text, root);
    return builder_finish(ctx, &text);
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
        return JS_NewBool(ctx, node->is_connected);
    case NODE_GET_OWNER:
        return node_value(ctx, node->type == NODE_DOCUMENT ? NULL : node->page->document);
    default:
        if (node_has_data(node) || what == NODE_GET_LOCAL_NAME)
            return members_string(ctx, node->text);
        return node->type == NODE_DOCUMENT || node->type == NODE_DOCTYPE || what == NODE_GET_VALUE
                   ? JS_NULL
                   : text_under(ctx, node);
    }
}

static JSValue replace_data(JSContext *ctx, Node *node, const Text *texts)
{
    if (node_has_data(node))
        node_set_data(node, texts[0]);
    return JS_UNDEFINED;
}

static JSValue replace_text(JSContext *ctx, Node *node, const Text *texts)
{
    if (node->type == NODE_ELEMENT || node->type == NODE_FRAGMENT)
        edits_replace_with_text(node, texts[0]);
    return replace_data(ctx, node, texts);
}

JSValue members_set_text(JSContext *ctx, JSValueConst this_value, JSValueConst value, int what)
{
    static const TextMember TEXT = {"textContent", &NODE_INTERFACE, 1, replace_text};
    static const TextMember DATA = {"data", &NODE_INTERFACE, 1, replace_data};
    bool is_empty = JS_IsNull(value) || (what != NODE_GET_DATA && JS_IsUndefined(value));
    return members_set(ctx, what == NODE_GET_TEXT ? &TEXT : &DATA, this_value, value, is_empty);
}

typedef enum { APPEND_CHILD, INSERT_BEFORE, REPLACE_CHILD, REMOVE_CHILD } Edit;

static JSValue remove_child(JSContext *ctx, const Node *parent, Node *child)
{
    if (child->parent != parent)
        return interface_throw_dom_exception(ctx, "NotFoundError", "The node is not a child of this node.");
    node_remove(child);
    return node_value(ctx, child);
}

static JSValue edit_children(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int edit)
{
    Node *parent = node_of(ctx, this_value, &NODE_INTERFACE);
    Node *child = node_of(ctx, argv[0], &NODE_INTERFACE);
    bool replaces = edit == REPLACE_CHILD;
    bool has_place =
        replaces || (edit == INSERT_BEFORE && (argc < 2 || !(JS_IsNull(argv[1]) || JS_IsUndefined(argv[1]))));
    Node *place = has_place ? node_of(ctx, argv[1], &NODE_INTERFACE) : NULL;
    if (!parent)
        return interface_throw_illegal_invocation(ctx);
    if (!child || (has_place && !place))
        return JS_ThrowTypeError(ctx, "The argument is not of type 'Node'.");
    if (edit == REMOVE_CHILD)
        return remove_child(ctx, parent, child);
    if (!edits_are_valid(ctx, parent, child, place, replaces))
        return JS_EXCEPTION;
    if (replaces)
        edits_replace(place, child);
    else
        edits_insert(parent, child, place);
    return node_value(ctx, replaces ? place : child);
}

typedef enum { HAS_CHILD_NODES, CLONE_NODE, NORMALIZE } Action;

static JSValue act(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int action)
{
    Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    if (action == HAS_CHILD_NODES)
        return JS_NewBool(ctx, node->first_child != NULL);
    if (action == CLONE_NODE)
        return node_value(ctx, edits_clone(node, argc > 0 && JS_ToBool(ctx, argv[0])));
    edits_normalize(node);
    return JS_UNDEFINED;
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
    WEB_ATTRIBUTE_FOR("textContent", members_get, members_set_text, NODE_GET_TEXT),
    WEB_ATTRIBUTE_FOR("nodeValue", members_get, members_set_text, NODE_GET_VALUE),
    WEB_ATTRIBUTE_FOR("ownerDocument", members_get, NULL, NODE_GET_OWNER),
    WEB_ATTRIBUTE_FOR("childNodes", family_get_children, NULL, LIVE_CHILD_NODES),
    WEB_METHOD_FOR("hasChildNodes", 0, act, HAS_CHILD_NODES),
    WEB_METHOD_FOR("cloneNode", 0, act, CLONE_NODE),
    WEB_METHOD_FOR("normalize", 0, act, NORMALIZE),
    WEB_METHOD_FOR("replaceChild", 2, edit_children, REPLACE_CHILD),
    WEB_METHOD_FOR("appendChild", 1, edit_children, APPEND_CHILD),
    WEB_METHOD_FOR("insertBefore", 2, edit_children, INSERT_BEFORE),
    WEB_METHOD_FOR("removeChild", 1, edit_children, REMOVE_CHILD),
    WEB_METHOD("contains", 1, contains),
};

static const JSCFunctionListEntry NODE_TYPES[] = {
    WEB_CONSTANT("ELEMENT_NODE", NODE_ELEMENT),       WEB_CONSTANT("TEXT_NODE", NODE_TEXT),
    WEB_CONSTANT("COMMENT_NODE", NODE_COMMENT),       WEB_CONSTANT("DOCUMENT_NODE", NODE_DOCUMENT),
    WEB_CONSTANT("DOCUMENT_TYPE_NODE", NODE_DOCTYPE), WEB_CONSTANT("DOCUMENT_FRAGMENT_NODE", NODE_FRAGMENT),
};

const Interface NODE_INTERFACE = {
    .name = "Node", .parent = &EVENT_TARGET_INTERFACE, MEMBERS(NODE_MEMBERS), CONSTANTS(NODE_TYPES)};
