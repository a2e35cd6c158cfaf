#include "loop/browser/dom/mouse.h"

#include "loop/browser/dom/html_element.h"
#include "loop/web/dispatch.h"

#include <string.h>

enum { DETAIL, VIEW, BUTTON, BUTTONS, ALT, CONTROL, META, SHIFT, RELATED_TARGET, POINTER_TYPE };

static const JSCFunctionListEntry UI_FIELDS[] = {
    EVENT_FIELD("detail", DETAIL, FIELD_INTEGER),
    EVENT_FIELD("view", VIEW, FIELD_NULLABLE),
};

static const JSCFunctionListEntry MOUSE_FIELDS[] = {
    EVENT_FIELD("altKey", ALT, FIELD_FLAG),
    EVENT_FIELD("ctrlKey", CONTROL, FIELD_FLAG),
    EVENT_FIELD("metaKey", META, FIELD_FLAG),
    EVENT_FIELD("shiftKey", SHIFT, FIELD_FLAG),
    EVENT_FIELD("button", BUTTON, FIELD_INTEGER),
    EVENT_FIELD("buttons", BUTTONS, FIELD_INTEGER),
    EVENT_FIELD("relatedTarget", RELATED_TARGET, FIELD_NULLABLE),
};

static const JSCFunctionListEntry POINTER_FIELDS[] = {EVENT_FIELD("pointerType", POINTER_TYPE, FIELD_STRING)};

const Interface UI_EVENT_INTERFACE = EVENT_SUBCLASS("UIEvent", &EVENT_INTERFACE, UI_FIELDS);
const Interface MOUSE_EVENT_INTERFACE = EVENT_SUBCLASS("MouseEvent", &UI_EVENT_INTERFACE, MOUSE_FIELDS);
const Interface POINTER_EVENT_INTERFACE =
    EVENT_SUBCLASS("PointerEvent", &MOUSE_EVENT_INTERFACE, POINTER_FIELDS);

bool mouse_fire(Run *run, Node *target, const char *type, unsigned flags)
{
    JSContext *ctx = run->ctx;
    bool is_users = flags & EVENT_TRUSTED;
    const Interface *interface = strstr(type, "mouse") ? &MOUSE_EVENT_INTERFACE : &POINTER_EVENT_INTERFACE;
    Event *event =
        event_create(run, interface, type, flags | EVENT_BUBBLES | EVENT_CANCELABLE | EVENT_COMPOSED);
    event->slots[DETAIL] = JS_NewInt32(ctx, is_users && !strstr(type, "pointer"));
    event->slots[VIEW] = JS_GetGlobalObject(ctx);
    event->slots[BUTTONS] = JS_NewInt32(ctx, strstr(type, "down") != NULL);
    event->slots[POINTER_TYPE] = JS_NewString(ctx, is_users ? "mouse" : "");
    return dispatch_and_free(run, &target->target, event);
}

static bool has_attribute(const Node *element, const char *name)
{
    return node_attribute(element, text_of(name)) != NULL;
}

static bool has_type(const Node *element, const char *type)
{
    const Text *value = node_attribute(element, text_of("type"));
    return value && node_names_equal(*value, text_of(type));
}

bool mouse_is_disabled(const Node *element)
{
    if (!node_is_named(element, "button") && !node_is_named(element, "input") &&
        !node_is_named(element, "select") && !node_is_named(element, "textarea"))
        return false;
    for (const Node *node = element; node; node = node->parent)
        if ((node == element || node_is_named(node, "fieldset")) && has_attribute(node, "disabled"))
            return true;
    return false;
}

JSValue mouse_click(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *element = node_of(ctx, this_value, &HTML_ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    if (element->is_clicking || mouse_is_disabled(element))
        return JS_UNDEFINED;
    element->is_clicking = true;
    mouse_fire(run_of(ctx), element, "click", 0);
    element->is_clicking = false;
    return JS_UNDEFINED;
}

static bool belongs_to_form(const Node *element)
{
    const Node *form = element;
    while (form && !node_is_named(form, "form"))
        form = form->parent;
    return form || has_attribute(element, "form");
}

static const char *default_action_of(const Node *node)
{
    bool is_input = node_is_named(node, "input");
    if (node_is_named(node, "a") && has_attribute(node, "href"))
        return "Following a link";
    if (node_is_named(node, "label"))
        return "A click on a label";
    if (is_input && (has_type(node, "checkbox") || has_type(node, "radio")))
        return "A click on a checkbox or a radio button";
    bool submits = is_input ? has_type(node, "submit") || has_type(node, "reset") || has_type(node, "image")
                            : node_is_named(node, "button") && !has_type(node, "button");
    return submits && belongs_to_form(node) ? "Submitting or resetting a form" : NULL;
}

void mouse_activate(Run *run, EventTarget *target, Event *event)
{
    if (!interface_inherits(event->interface, &MOUSE_EVENT_INTERFACE) || (event->flags & EVENT_CANCELED) ||
        !interface_atom_is(run->ctx, event->type, "click"))
        return;
    for (const Node *node = (Node *)target; node; node = event->flags & EVENT_BUBBLES ? node->parent : NULL)
        if (default_action_of(node))
            run_unsupported(run, default_action_of(node));
}
