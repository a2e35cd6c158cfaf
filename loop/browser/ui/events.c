#include "loop/browser/ui/events.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/dom/words.h"
#include "loop/web/dispatch.h"

#include <stdio.h>
#include <string.h>

static JSValue get_which(JSContext *ctx, JSValueConst this_value)
{
    const Event *event = event_of(this_value);
    if (!event)
        return interface_throw_illegal_invocation(ctx);
    int32_t button = 0;
    if (interface_inherits(event->interface, &MOUSE_EVENT_INTERFACE)) {
        JS_ToInt32(ctx, &button, event->slots[MOUSE_BUTTON]);
        return JS_NewInt64(ctx, (int64_t)button + 1);
    }
    if (!(event->flags & EVENT_TRUSTED))
        run_unsupported(run_of(ctx), "The 'which' of an event that the program made");
    return event->interface == &KEYBOARD_EVENT_INTERFACE ? event->slots[KEY_CODE] : JS_NewInt32(ctx, 0);
}

#define MODIFIER_FIELDS                                                                        \
    EVENT_FIELD("altKey", UI_ALT, FIELD_FLAG), EVENT_FIELD("ctrlKey", UI_CONTROL, FIELD_FLAG), \
        EVENT_FIELD("metaKey", UI_META, FIELD_FLAG), EVENT_FIELD("shiftKey", UI_SHIFT, FIELD_FLAG)

static const JSCFunctionListEntry UI_FIELDS[] = {
    EVENT_FIELD("detail", UI_DETAIL, FIELD_INTEGER),
    EVENT_FIELD("view", UI_VIEW, FIELD_NULLABLE),
    WEB_ATTRIBUTE("which", get_which, NULL),
};

static const JSCFunctionListEntry MOUSE_FIELDS[] = {
    MODIFIER_FIELDS,
    EVENT_FIELD("button", MOUSE_BUTTON, FIELD_INTEGER),
    EVENT_FIELD("buttons", MOUSE_BUTTONS, FIELD_INTEGER),
    EVENT_FIELD("relatedTarget", UI_RELATED, FIELD_NULLABLE),
};

static const JSCFunctionListEntry KEYBOARD_FIELDS[] = {
    MODIFIER_FIELDS,
    EVENT_FIELD("charCode", KEY_CHARACTER, FIELD_INTEGER),
    EVENT_FIELD("code", KEY_PLACE, FIELD_STRING),
    EVENT_FIELD("isComposing", UI_COMPOSING, FIELD_FLAG),
    EVENT_FIELD("key", KEY_NAME, FIELD_STRING),
    EVENT_FIELD("keyCode", KEY_CODE, FIELD_INTEGER),
    EVENT_FIELD("location", KEY_LOCATION, FIELD_INTEGER),
    EVENT_FIELD("repeat", KEY_REPEATS, FIELD_FLAG),
};

static const JSCFunctionListEntry INPUT_FIELDS[] = {
    EVENT_FIELD("data", INPUT_DATA, FIELD_NULLABLE_STRING),
    EVENT_FIELD("inputType", INPUT_TYPE, FIELD_STRING),
    EVENT_FIELD("isComposing", UI_COMPOSING, FIELD_FLAG),
};

static const JSCFunctionListEntry POINTER_FIELDS[] = {EVENT_FIELD("pointerType", POINTER_TYPE, FIELD_STRING)};
static const JSCFunctionListEntry FOCUS_FIELDS[] = {EVENT_FIELD("relatedTarget", UI_RELATED, FIELD_NULLABLE)};
static const JSCFunctionListEntry SUBMIT_FIELDS[] = {EVENT_FIELD("submitter", UI_RELATED, FIELD_NULLABLE)};

const Interface UI_EVENT_INTERFACE = EVENT_SUBCLASS("UIEvent", &EVENT_INTERFACE, UI_FIELDS);
const Interface MOUSE_EVENT_INTERFACE = EVENT_SUBCLASS("MouseEvent", &UI_EVENT_INTERFACE, MOUSE_FIELDS);
const Interface POINTER_EVENT_INTERFACE =
    EVENT_SUBCLASS("PointerEvent", &MOUSE_EVENT_INTERFACE, POINTER_FIELDS);
const Interface KEYBOARD_EVENT_INTERFACE =
    EVENT_SUBCLASS("KeyboardEvent", &UI_EVENT_INTERFACE, KEYBOARD_FIELDS);
const Interface INPUT_EVENT_INTERFACE = EVENT_SUBCLASS("InputEvent", &UI_EVENT_INTERFACE, INPUT_FIELDS);
const Interface FOCUS_EVENT_INTERFACE = EVENT_SUBCLASS("FocusEvent", &UI_EVENT_INTERFACE, FOCUS_FIELDS);
const Interface SUBMIT_EVENT_INTERFACE = EVENT_SUBCLASS("SubmitEvent", &EVENT_INTERFACE, SUBMIT_FIELDS);

Event *ui_event_create(Run *run, const Interface *interface, const char *type, unsigned flags)
{
    Event *event = event_create(run, interface, type, flags);
    event->slots[UI_VIEW] = JS_GetGlobalObject(run->ctx);
    return event;
}

bool ui_fire_plain(Node *target, const char *type, unsigned flags)
{
    Run *run = target->page->run;
    return dispatch_and_free(run, &target->target,
                             event_create(run, &EVENT_INTERFACE, type, flags | EVENT_TRUSTED));
}

void ui_refuse_if_heard(Node *target, const char *type, const char *occasion)
{
    if (!dispatch_is_heard(target->page->run, &target->target, type))
        return;
    char name[128];
    snprintf(name, sizeof name, "The '%s' event of %s", type, occasion);
    run_unsupported(target->page->run, name);
}

static JSValue create_named(JSContext *ctx, Node *document, const Text *texts)
{
    static const struct {
        const char *names;
        const Interface *interface;
    } KINDS[] = {
        {"Event Events HTMLEvents SVGEvents", &EVENT_INTERFACE},
        {"CustomEvent", &CUSTOM_EVENT_INTERFACE},
        {"MouseEvent MouseEvents", &MOUSE_EVENT_INTERFACE},
        {"UIEvent UIEvents", &UI_EVENT_INTERFACE},
        {"KeyboardEvent", &KEYBOARD_EVENT_INTERFACE},
        {"FocusEvent", &FOCUS_EVENT_INTERFACE},
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (words_list_name(KINDS[i].names, texts[0]))
            return event_create(run_of(ctx), KINDS[i].interface, "", EVENT_UNINITIALIZED)->object;
    if (strcasestr(texts[0].data, "event"))
        run_unsupported(run_of(ctx), "document.createEvent for this kind of event");
    return interface_throw_dom_exception(ctx, "NotSupportedError", "There is no such kind of event.");
}

JSValue ui_create_event(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    static const TextMember MEMBER = {"createEvent", &DOCUMENT_INTERFACE, 1, create_named};
    return members_call(ctx, &MEMBER, this_value, argc, argv);
}
