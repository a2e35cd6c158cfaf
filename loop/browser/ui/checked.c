#include "loop/browser/ui/checked.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/page.h"
#include "loop/browser/ui/form.h"

static bool is_marked(const Node *input)
{
    return input->checkedness == CHECKED_BY_DEFAULT ? node_has(input, "checked")
                                                    : input->checkedness == CHECKED_ON;
}

static bool is_in_group(const Node *node, Text group)
{
    const Text *name = node_attribute(node, text_of("name"));
    return name && node_texts_equal(*name, group) && controls_have_type(node, "radio");
}

Node *checked_peer(const Node *input)
{
    const Text *group = node_attribute(input, text_of("name"));
    if (!group || !group->size || !controls_have_type(input, "radio"))
        return NULL;
    Node *root = node_root(input);
    for (Node *peer = root; peer; peer = node_following(peer, root))
        if (peer != input && is_marked(peer) && is_in_group(peer, *group) &&
            form_owner(peer) == form_owner(input))
            return peer;
    return NULL;
}

bool checked_get(const Node *input)
{
    if (is_marked(input) && checked_peer(input))
        run_unsupported(input->page->run,
                        "A group with several radio buttons that markup or insertion checked");
    return is_marked(input);
}

void checked_set(Node *input, bool is_checked)
{
    input->checkedness = is_checked ? CHECKED_ON : CHECKED_OFF;
    for (Node *peer; is_checked && (peer = checked_peer(input));)
        peer->checkedness = CHECKED_OFF;
}

JSValue checked_get_member(JSContext *ctx, JSValueConst this_value)
{
    const Node *input = node_of(ctx, this_value, &INPUT_INTERFACE);
    return input ? JS_NewBool(ctx, checked_get(input)) : interface_throw_illegal_invocation(ctx);
}

JSValue checked_set_member(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    Node *input = node_of(ctx, this_value, &INPUT_INTERFACE);
    if (!input)
        return interface_throw_illegal_invocation(ctx);
    checked_set(input, JS_ToBool(ctx, value));
    return JS_UNDEFINED;
}
