#include "loop/browser/ui/mouse.h"

#include "loop/browser/ui/events.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/form.h"
#include "loop/web/dispatch.h"

#include <string.h>

bool mouse_fire(Node *target, const char *type, unsigned flags, int count)
{
    Run *run = target->page->run;
    bool is_pointers = strstr(type, "pointer") != NULL;
    const Interface *interface =
        is_pointers || strcmp(type, "click") == 0 ? &POINTER_EVENT_INTERFACE : &MOUSE_EVENT_INTERFACE;
    Event *event = ui_event_create(run, interface, type, flags | UI_FLAGS);
    event->slots[UI_DETAIL] = JS_NewInt32(run->ctx, is_pointers ? 0 : count);
    event->slots[MOUSE_BUTTONS] = JS_NewInt32(run->ctx, strstr(type, "down") != NULL);
    event->slots[POINTER_TYPE] = JS_NewString(run->ctx, count ? "mouse" : "");
    return dispatch_and_free(run, &target->target, event);
}

/* What a real pointer crosses on its way, and what its press selects, depend on layout. */
static void move_to(Interaction *state, Node *target)
{
    static const char *const TYPES[] = {"pointerover",  "pointerenter", "pointermove", "pointerout",
                                        "pointerleave", "mouseover",    "mouseenter",  "mousemove",
                                        "mouseout",     "mouseleave",   "selectstart", "selectionchange",
                                        "dragstart"};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        ui_refuse_if_heard(target, TYPES[i], "a user's mouse");
        if (state->hovered)
            ui_refuse_if_heard(state->hovered, TYPES[i], "a user's mouse");
    }
    if (!target->is_connected)
        run_unsupported(target->page->run, "A user's click on an element that its press removes");
    if (node_is_named(target, "select") || node_is_named(target, "option"))
        run_unsupported(target->page->run, "A user's click on a <select>");
    state->hovered = target;
}

static bool is_in_disabled_control(const Node *node)
{
    while (node && !form_is_disabled(node))
        node = node->parent;
    return node != NULL;
}

void mouse_press(Node *target, int count)
{
    Interaction *state = interaction_of(target->page);
    if (state->pressed)
        run_unsupported(target->page->run, "A press of the mouse's button while it is down");
    move_to(state, target);
    state->pressed = target;
    state->sends_mouse_events = mouse_fire(target, "pointerdown", EVENT_TRUSTED, count);
    if (state->sends_mouse_events && !is_in_disabled_control(target) &&
        !mouse_fire(target, "mousedown", EVENT_TRUSTED, count))
        return;
    Node *focusable = target;
    while (focusable && !focus_is_possible(focusable))
        focusable = focusable->parent;
    focus_move(target->page, focusable);
}

void mouse_release(Node *target, int count)
{
    Interaction *state = interaction_of(target->page);
    move_to(state, target);
    Node *clicked = state->pressed;
    bool sends_mouse_events = !clicked || state->sends_mouse_events;
    state->pressed = NULL;
    while (clicked && !node_contains(clicked, target))
        clicked = clicked->parent;
    mouse_fire(target, "pointerup", EVENT_TRUSTED, count);
    if (sends_mouse_events && !is_in_disabled_control(target))
        mouse_fire(target, "mouseup", EVENT_TRUSTED, count);
    if (clicked && !is_in_disabled_control(clicked))
        mouse_fire(clicked, "click", EVENT_TRUSTED, count);
    if (clicked && count == 2 && !is_in_disabled_control(clicked))
        mouse_fire(clicked, "dblclick", EVENT_TRUSTED, count);
}
