#include "loop/browser/ui/focus.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/dom/document.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/ui/events.h"
#include "loop/browser/ui/form.h"
#include "loop/web/dispatch.h"

static bool is_shown(const Node *node)
{
    while (node->parent && !node_has(node, "hidden") && !node_has(node, "inert"))
        node = node->parent;
    return node->type == NODE_DOCUMENT;
}

bool focus_is_possible(const Node *element)
{
    if (form_is_control(element))
        return !form_is_disabled(element) && !controls_have_type(element, "hidden") && is_shown(element);
    bool is_link = node_is_named(element, "a") && node_has(element, "href");
    return (is_link || node_has(element, "tabindex") || node_has(element, "contenteditable")) &&
           is_shown(element);
}

static void fire(Node *target, const char *type, unsigned flags, const Node *related)
{
    Run *run = target->page->run;
    if (!dispatch_is_heard(run, &target->target, type))
        return;
    Event *event = ui_event_create(run, &FOCUS_EVENT_INTERFACE, type, flags | EVENT_TRUSTED | EVENT_COMPOSED);
    event->slots[UI_RELATED] = node_value(run->ctx, related);
    dispatch_and_free(run, &target->target, event);
}

void focus_note_edit(Node *field)
{
    Interaction *state = interaction_of(field->page);
    if (JS_IsUndefined(state->unedited_value))
        state->unedited_value = controls_value(field);
}

static bool take_edits(Node *field)
{
    JSContext *ctx = field->page->run->ctx;
    Interaction *state = interaction_of(field->page);
    if (JS_IsUndefined(state->unedited_value))
        return false;
    JSValue value = controls_value(field);
    bool has_changed = !JS_IsStrictEqual(ctx, value, state->unedited_value);
    JS_FreeValue(ctx, value);
    JS_FreeValue(ctx, state->unedited_value);
    state->unedited_value = JS_UNDEFINED;
    return has_changed;
}

void focus_commit_edits(Node *field)
{
    if (take_edits(field))
        ui_fire_plain(field, "change", EVENT_BUBBLES);
}

/* A listener that moves the focus itself has the last word. */
void focus_move(Page *page, Node *element)
{
    Interaction *state = interaction_of(page);
    Node *old = state->focused;
    if (old == element)
        return;
    if (old) {
        state->focused = NULL;
        focus_commit_edits(old);
        fire(old, "blur", 0, element);
        fire(old, "focusout", EVENT_BUBBLES, element);
    }
    if (!element || state->focused || !focus_is_possible(element))
        return;
    state->focused = element;
    fire(element, "focus", 0, old);
    if (state->focused == element)
        fire(element, "focusin", EVENT_BUBBLES, old);
}

void focus_give(Node *element)
{
    if (focus_is_possible(element))
        focus_move(element->page, element);
}

void focus_take(Node *element)
{
    if (interaction_of(element->page)->focused == element)
        focus_move(element->page, NULL);
}

Node *focus_active_element(Page *page)
{
    Node *focused = interaction_of(page)->focused;
    return focused ? focused : document_section(document_of(page), "body");
}

void focus_note_removal(Node *node)
{
    Interaction *state = node->page->interaction;
    if (!state || !state->focused || !node_contains(node, state->focused))
        return;
    const char *const types[] = {"blur", "focusout", "change"};
    size_t count = take_edits(state->focused) ? 3 : 2;
    for (size_t i = 0; i < count && TRAIT_OF(node->page->run, REMOVAL_BLURS); i++)
        ui_refuse_if_heard(state->focused, types[i], "removing the focused element");
    state->focused = NULL;
}

JSValue focus_call(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv, int gives)
{
    Node *element = node_of(ctx, this_value, &HTML_ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    if (gives && node_is_named(element, "label") && !focus_is_possible(element))
        element = form_labelled_control(element);
    if (element)
        (gives ? focus_give : focus_take)(element);
    return JS_UNDEFINED;
}

JSValue focus_get_active(JSContext *ctx, JSValueConst this_value)
{
    const Node *document = node_of(ctx, this_value, &DOCUMENT_INTERFACE);
    return document ? node_value(ctx, focus_active_element(document->page))
                    : interface_throw_illegal_invocation(ctx);
}
