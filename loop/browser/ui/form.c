#include "loop/browser/ui/form.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/ids.h"
#include "loop/browser/dom/words.h"
#include "loop/browser/page.h"
#include "loop/browser/ui/checked.h"
#include "loop/browser/ui/events.h"
#include "loop/web/dispatch.h"

bool form_is_control(const Node *node)
{
    return node->type == NODE_ELEMENT && words_list_name("button input select textarea", node->text);
}

bool form_is_disabled(const Node *element)
{
    if (!form_is_control(element))
        return false;
    for (const Node *node = element; node; node = node->parent)
        if ((node == element || node_is_named(node, "fieldset")) && node_has(node, "disabled"))
            return true;
    return false;
}

Node *form_owner(const Node *element)
{
    if (!form_is_control(element))
        return NULL;
    const Text *id = node_attribute(element, text_of("form"));
    Node *form = id ? ids_find_in_tree(element, *id) : element->parent;
    while (!id && form && !node_is_named(form, "form"))
        form = form->parent;
    return form && node_is_named(form, "form") ? form : NULL;
}

static bool is_labelable(const Node *node)
{
    return form_is_control(node) ? !controls_have_type(node, "hidden")
                                 : node_is_named(node, "output") || node_is_named(node, "progress");
}

Node *form_labelled_control(Node *label)
{
    const Text *id = node_attribute(label, text_of("for"));
    Node *control = id ? ids_find_in_tree(label, *id) : label;
    while (!id && control && !is_labelable(control))
        control = node_following(control, label);
    return control && is_labelable(control) ? control : NULL;
}

Node *form_next_control(const Node *member, const Node *previous)
{
    const Node *form = node_is_named(member, "form") ? member : form_owner(member);
    Node *root = node_root(member);
    Node *node = previous ? node_following(previous, root) : root;
    while (node && !(form_is_control(node) && form_owner(node) == form))
        node = node_following(node, root);
    return node;
}

static bool is_empty(const Node *control)
{
    if (controls_have_type(control, "checkbox radio"))
        return !checked_get(control) && !checked_peer(control);
    JSContext *ctx = control->page->run->ctx;
    JSValue value = controls_value(control);
    bool has_text = JS_ToBool(ctx, value);
    JS_FreeValue(ctx, value);
    return !has_text;
}

static bool may_be_invalid(const Node *control)
{
    if (form_is_disabled(control))
        return false;
    if (node_is_named(control, "select"))
        return node_has(control, "required");
    if (node_has(control, "pattern") || node_has(control, "minlength") ||
        controls_have_type(control, "email url number"))
        return true;
    return node_has(control, "required") && is_empty(control);
}

static void validate(const Node *form, const Node *submitter)
{
    if (node_has(form, "novalidate") || (submitter && node_has(submitter, "formnovalidate")))
        return;
    for (Node *control = NULL; (control = form_next_control(form, control));)
        if (may_be_invalid(control))
            run_unsupported(form->page->run, "Validating a form whose controls may be invalid");
}

void form_submit(Node *form, const Node *submitter)
{
    Run *run = form->page->run;
    if (form->is_submitting || !form->is_connected)
        return;
    validate(form, submitter);
    unsigned flags = TRAIT_OF(run, SUBMIT_IS_COMPOSED) ? UI_FLAGS : UI_FLAGS & ~EVENT_COMPOSED;
    Event *event = event_create(run, &SUBMIT_EVENT_INTERFACE, "submit", flags | EVENT_TRUSTED);
    event->slots[UI_RELATED] = node_value(run->ctx, submitter);
    form->is_submitting = true;
    if (dispatch_and_free(run, &form->target, event) && form->is_connected)
        run_unsupported(run, "The navigation of a submitted form");
    form->is_submitting = false;
}

void form_reset(Node *form)
{
    if (form->is_resetting)
        return;
    form->is_resetting = true;
    if (ui_fire_plain(form, "reset", EVENT_BUBBLES | EVENT_CANCELABLE))
        for (Node *control = NULL; (control = form_next_control(form, control));) {
            arena_free((void *)control->value.data);
            control->value = (Text){0};
            control->checkedness = CHECKED_BY_DEFAULT;
        }
    form->is_resetting = false;
}

static JSValue reset(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *form = node_of(ctx, this_value, &FORM_INTERFACE);
    if (!form)
        return interface_throw_illegal_invocation(ctx);
    form_reset(form);
    return JS_UNDEFINED;
}

static JSValue request_submit(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *form = node_of(ctx, this_value, &FORM_INTERFACE);
    if (!form)
        return interface_throw_illegal_invocation(ctx);
    bool has_submitter = argc > 0 && !JS_IsUndefined(argv[0]) && !JS_IsNull(argv[0]);
    const Node *submitter = has_submitter ? node_of(ctx, argv[0], &HTML_ELEMENT_INTERFACE) : NULL;
    if (has_submitter && !(submitter && controls_have_type(submitter, "submit image")))
        return JS_ThrowTypeError(ctx, "The submitter is not a submit button.");
    if (submitter && form_owner(submitter) != form)
        return interface_throw_dom_exception(ctx, "NotFoundError",
                                             "The submitter is not owned by this form.");
    form_submit(form, submitter);
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry FORM_MEMBERS[] = {
    WEB_METHOD("requestSubmit", 0, request_submit),
    WEB_METHOD("reset", 0, reset),
};

const Interface FORM_INTERFACE = {
    .name = "HTMLFormElement", .parent = &HTML_ELEMENT_INTERFACE, MEMBERS(FORM_MEMBERS)};
