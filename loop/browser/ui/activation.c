#include "loop/browser/ui/activation.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/ui/checked.h"
#include "loop/browser/ui/events.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/form.h"
#include "loop/browser/ui/mouse.h"

void activation_click(Node *element, unsigned flags, int count)
{
    if (element->is_clicking || form_is_disabled(element))
        return;
    element->is_clicking = true;
    mouse_fire(element, "click", flags, count);
    element->is_clicking = false;
}

JSValue activation_call_click(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *element = node_of(ctx, this_value, &HTML_ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    activation_click(element, 0, 0);
    return JS_UNDEFINED;
}

static bool acts(const Node *node)
{
    return controls_have_type(node, "checkbox radio") ||
           (node_is_named(node, "a") && node_has(node, "href")) ||
           (controls_have_type(node, "submit image reset") && form_owner(node));
}

/* A label leaves alone the clicks on controls inside it. */
static Node *find_actor(const Event *event)
{
    bool is_in_control = false;
    for (Node *node = (Node *)event->path[0]; node;
         node = event->flags & EVENT_BUBBLES ? node->parent : NULL) {
        if (acts(node) || (node_is_named(node, "label") && !is_in_control))
            return node;
        is_in_control |= form_is_control(node);
    }
    return NULL;
}

/* The listeners see the new state, and canceling takes it back. */
static void toggle(Node *input, Event *event, void (*propagate)(Run *run, Event *event))
{
    bool is_radio = controls_have_type(input, "radio");
    bool was_checked = checked_get(input);
    Node *peer = checked_peer(input);
    checked_set(input, is_radio || !was_checked);
    propagate(input->page->run, event);
    if (event->flags & EVENT_CANCELED) {
        checked_set(peer ? peer : input, peer || was_checked);
    } else if (!(is_radio && was_checked) && input->is_connected) {
        ui_fire_plain(input, "input", EVENT_BUBBLES | EVENT_COMPOSED);
        ui_fire_plain(input, "change", EVENT_BUBBLES);
    }
}

static void pass_to_control(Node *label, const Event *event)
{
    Node *control = form_labelled_control(label);
    if (!control || label->is_passing_click ||
        node_contains(control, node_of(label->page->run->ctx, event->target, &NODE_INTERFACE)))
        return;
    bool is_users = event->flags & EVENT_TRUSTED;
    label->is_passing_click = true;
    focus_give(control);
    activation_click(control, event->flags & EVENT_TRUSTED,
                     is_users ? JS_VALUE_GET_INT(event->slots[UI_DETAIL]) : 0);
    label->is_passing_click = false;
}

static void act(Run *run, Node *actor, const Event *event)
{
    Node *form = form_is_disabled(actor) ? NULL : form_owner(actor);
    if (node_is_named(actor, "a"))
        run_unsupported(run, "Following a link");
    if (node_is_named(actor, "label"))
        pass_to_control(actor, event);
    else if (form && controls_have_type(actor, "reset"))
        form_reset(form);
    else if (form && controls_have_type(actor, "submit image"))
        form_submit(form, actor);
}

void activation_surround(Run *run, Event *event, void (*propagate)(Run *run, Event *event))
{
    bool is_click = interface_inherits(event->interface, &MOUSE_EVENT_INTERFACE) &&
                    interface_atom_is(run->ctx, event->type, "click");
    Node *actor = is_click ? find_actor(event) : NULL;
    if (actor && controls_have_type(actor, "checkbox radio")) {
        toggle(actor, event, propagate);
        return;
    }
    propagate(run, event);
    if (actor && !(event->flags & EVENT_CANCELED))
        act(run, actor, event);
}
