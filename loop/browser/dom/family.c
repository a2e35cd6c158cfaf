#include "loop/browser/dom/family.h"

#include "loop/browser/dom/collection.h"
#include "loop/browser/dom/edits.h"
#include "loop/browser/dom/members.h"
#include "loop/browser/dom/selector.h"
#include "loop/core/binding.h"

/* A string becomes a text node. NULL if converting it threw. */
static Node *to_node(JSContext *ctx, JSValueConst value)
{
    Node *node = node_of(ctx, value, &NODE_INTERFACE);
    Text text = node ? (Text){0} : binding_text(ctx, value);
    if (text.data)
        node = edits_new_text(run_of(ctx), text);
    JS_FreeCString(ctx, text.data);
    return node;
}

/* Several nodes move into a fragment. NULL if that threw. */
static Node *gather(JSContext *ctx, Node **nodes, int count)
{
    if (count == 1)
        return nodes[0];
    Node *fragment = edits_new_fragment(run_of(ctx));
    for (int i = 0; i < count; i++) {
        if (!edits_are_valid(ctx, fragment, nodes[i], NULL, false))
            return NULL;
        edits_insert(fragment, nodes[i], NULL);
    }
    return fragment;
}

/* The nearest sibling that is not about to move. */
static Node *steady_sibling(Node *node, bool is_forward, Node **nodes, int count)
{
    for (int i = 0; i < count; i++)
        nodes[i]->is_moving = true;
    do
        node = is_forward ? node->next : node->previous;
    while (node && node->is_moving);
    for (int i = 0; i < count; i++)
        nodes[i]->is_moving = false;
    return node;
}

static bool put_inside(JSContext *ctx, Node *parent, Node *node, Placement placement)
{
    if (!node || !edits_are_valid(ctx, parent, node, NULL, false))
        return false;
    if (placement == PUT_FOR_CHILDREN)
        edits_replace_all(parent, node);
    else
        edits_insert(parent, node, placement == PUT_FIRST ? parent->first_child : NULL);
    return true;
}

static bool put_beside(JSContext *ctx, Node *child, Node **nodes, int count, Placement placement)
{
    Node *parent = child->parent;
    if (!parent)
        return true;
    Node *place = steady_sibling(child, placement != PUT_BEFORE, nodes, count);
    Node *node = gather(ctx, nodes, count);
    if (placement == PUT_BEFORE)
        place = place ? place->next : parent->first_child;
    bool replaces = placement == PUT_INSTEAD && child->parent == parent;
    if (!node || !edits_are_valid(ctx, parent, node, replaces ? child : place, replaces))
        return false;
    if (replaces)
        edits_replace(child, node);
    else
        edits_insert(parent, node, place);
    return true;
}

JSValue family_put(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int placement)
{
    Node *self = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!self)
        return interface_throw_illegal_invocation(ctx);
    Node **nodes = arena_alloc(((size_t)argc + 1) * sizeof(Node *));
    bool succeeded = true;
    for (int i = 0; succeeded && i < argc; i++)
        succeeded = (nodes[i] = to_node(ctx, argv[i])) != NULL;
    if (succeeded)
        succeeded = placement < PUT_BEFORE ? put_inside(ctx, self, gather(ctx, nodes, argc), placement)
                                           : put_beside(ctx, self, nodes, argc, placement);
    arena_free((void *)nodes);
    return succeeded ? JS_UNDEFINED : JS_EXCEPTION;
}

JSValue family_remove(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    node_remove(node);
    return JS_UNDEFINED;
}

JSValue family_get_element(JSContext *ctx, JSValueConst this_value, int link)
{
    const Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    node = (const Node *[]){node->first_child, node->last_child, node->previous, node->next}[link];
    while (node && node->type != NODE_ELEMENT)
        node = link == FIRST_ELEMENT || link == NEXT_ELEMENT ? node->next : node->previous;
    return node_value(ctx, node);
}

JSValue family_get_children(JSContext *ctx, JSValueConst this_value, int kind)
{
    Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    return node ? collection_live(run_of(ctx), node, kind, text_of(""))
                : interface_throw_illegal_invocation(ctx);
}

JSValue family_count_elements(JSContext *ctx, JSValueConst this_value)
{
    Node *node = node_of(ctx, this_value, &NODE_INTERFACE);
    if (!node)
        return interface_throw_illegal_invocation(ctx);
    return JS_NewUint32(ctx, live_of(run_of(ctx), node, LIVE_CHILDREN, text_of(""))->length);
}

static JSValue query(JSContext *ctx, Node *root, const Text *texts)
{
    return selector_search(ctx, texts[0], root, SEARCH_FIRST);
}

static JSValue query_all(JSContext *ctx, Node *root, const Text *texts)
{
    return selector_search(ctx, texts[0], root, SEARCH_ALL);
}

static JSValue by_tag(JSContext *ctx, Node *root, const Text *texts)
{
    return collection_live(run_of(ctx), root, LIVE_BY_TAG, texts[0]);
}

static JSValue by_class(JSContext *ctx, Node *root, const Text *texts)
{
    return collection_live(run_of(ctx), root, LIVE_BY_CLASS, texts[0]);
}

SHARED_TEXT_METHOD(family_query, "querySelector", &NODE_INTERFACE, 1, query)
SHARED_TEXT_METHOD(family_query_all, "querySelectorAll", &NODE_INTERFACE, 1, query_all)
SHARED_TEXT_METHOD(family_get_by_tag, "getElementsByTagName", &NODE_INTERFACE, 1, by_tag)
SHARED_TEXT_METHOD(family_get_by_class, "getElementsByClassName", &NODE_INTERFACE, 1, by_class)
