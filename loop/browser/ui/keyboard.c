#include "loop/browser/ui/keyboard.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/scheduler.h"
#include "loop/browser/ui/activation.h"
#include "loop/browser/ui/events.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/form.h"
#include "loop/core/binding.h"
#include "loop/web/dispatch.h"

#include <string.h>

#define LINE_TYPES "text search tel password"
#define BUTTON_TYPES "submit image reset button"

/* Returns false if it was canceled, or had nowhere to go. */
static bool fire_key(Page *page, const char *type, const Key *key, bool repeats)
{
    JSContext *ctx = page->run->ctx;
    Node *target = focus_active_element(page);
    if (!target)
        return false;
    int character = strcmp(type, "keypress") == 0 ? key->character : 0;
    Event *event = ui_event_create(page->run, &KEYBOARD_EVENT_INTERFACE, type, UI_FLAGS | EVENT_TRUSTED);
    event->slots[KEY_NAME] = JS_NewString(ctx, key->name);
    event->slots[KEY_PLACE] = JS_NewString(ctx, key->place);
    event->slots[KEY_CODE] = JS_NewInt32(ctx, character ? character : key->code);
    event->slots[KEY_CHARACTER] = JS_NewInt32(ctx, character);
    event->slots[KEY_REPEATS] = JS_NewBool(ctx, repeats);
    return dispatch_and_free(page->run, &target->target, event);
}

static bool fire_input(Node *field, const char *type, unsigned flags, const Key *key)
{
    Run *run = field->page->run;
    const char *kind = key->code == CODE_ENTER ? "insertLineBreak"
                       : key->character        ? "insertText"
                                               : "deleteContentBackward";
    Event *event = event_create(run, &INPUT_EVENT_INTERFACE, type, flags | EVENT_TRUSTED);
    event->slots[INPUT_TYPE] = JS_NewString(run->ctx, kind);
    event->slots[INPUT_DATA] = key->character >= ' ' ? JS_NewString(run->ctx, key->name) : JS_NULL;
    return dispatch_and_free(run, &field->target, event);
}

/* Returns false if there was nothing to delete. */
static bool change_value(Node *field, const Key *key)
{
    JSContext *ctx = field->page->run->ctx;
    JSValue value = controls_value(field);
    Text old = binding_text(ctx, value);
    char *text = arena_copy(old.data, old.size);
    size_t size = old.size;
    if (key->character)
        text[size++] = (char)(key->code == CODE_ENTER ? '\n' : key->character);
    else if (size && (unsigned char)text[--size] > 127)
        run_unsupported(field->page->run, "Backspace after a character that is not ASCII");
    controls_set_value(field, (Text){text, size});
    arena_free(text);
    JS_FreeCString(ctx, old.data);
    JS_FreeValue(ctx, value);
    return size != old.size;
}

static void edit(Node *field, const Key *key)
{
    Page *page = field->page;
    if (node_has(field, "maxlength"))
        run_unsupported(page->run, "Typing into a field with 'maxlength'");
    ui_refuse_if_heard(field, "textInput", "typing");
    ui_refuse_if_heard(field, "selectionchange", "typing");
    page->holds_microtasks = TRAIT_OF(page->run, EDIT_HOLDS_MICROTASKS);
    if (fire_input(field, "beforeinput", UI_FLAGS, key) && page->interaction->focused == field) {
        focus_note_edit(field);
        if (change_value(field, key))
            fire_input(field, "input", UI_FLAGS & ~EVENT_CANCELABLE, key);
    }
    page->holds_microtasks = false;
    page_checkpoint(page);
}

/* Enter clicks the form's first submit button. Without one, it submits a form that has a single field. */
static void submit_implicitly(Node *input)
{
    Node *form = form_owner(input);
    size_t field_count = 0;
    for (Node *control = NULL; form && (control = form_next_control(form, control));) {
        if (controls_have_type(control, "submit image")) {
            activation_click(control, EVENT_TRUSTED, 0);
            return;
        }
        field_count += controls_have_type(control, LINE_TYPES " url email number");
    }
    if (field_count == 1)
        form_submit(form, NULL);
}

static void press_enter(Node *target, const Key *key)
{
    if (controls_have_type(target, BUTTON_TYPES) || node_is_named(target, "a")) {
        activation_click(target, EVENT_TRUSTED, 0);
    } else if (controls_have_type(target, "checkbox radio")) {
        submit_implicitly(target);
    } else if (controls_have_type(target, LINE_TYPES) && fire_input(target, "beforeinput", UI_FLAGS, key)) {
        focus_commit_edits(target);
        submit_implicitly(target);
    }
}

static void act(Node *target, const Key *key)
{
    bool is_field = controls_have_type(target, LINE_TYPES " textarea");
    bool is_arrow = strncmp(key->name, "Arrow", strlen("Arrow")) == 0;
    bool is_known =
        is_field || !form_is_control(target) || controls_have_type(target, BUTTON_TYPES " checkbox radio");
    if (!is_known || node_has(target, "contenteditable") ||
        (is_arrow && (is_field || controls_have_type(target, "radio"))))
        run_unsupported(target->page->run, "This key on this kind of control");
    if (key->code == CODE_ENTER && !node_is_named(target, "textarea"))
        press_enter(target, key);
    else if (is_field && !node_has(target, "readonly") && (key->character || key->code == CODE_BACKSPACE))
        edit(target, key);
    else if (key->code == CODE_SPACE && controls_have_type(target, BUTTON_TYPES " checkbox radio"))
        target->page->interaction->spaced = target;
}

void keyboard_press(Page *page, const Key *key)
{
    Interaction *state = interaction_of(page);
    bool repeats = state->held_keys[key->code];
    state->held_keys[key->code] = true;
    if (fire_key(page, "keydown", key, repeats) &&
        (!key->character || fire_key(page, "keypress", key, repeats)) && state->focused)
        act(state->focused, key);
}

void keyboard_release(Page *page, const Key *key)
{
    Interaction *state = interaction_of(page);
    state->held_keys[key->code] = false;
    bool goes_ahead = fire_key(page, "keyup", key, false);
    if (key->code != CODE_SPACE)
        return;
    if (goes_ahead && state->spaced && state->spaced == state->focused)
        activation_click(state->spaced, EVENT_TRUSTED, 0);
    state->spaced = NULL;
}
