#include "loop/browser/dom/controls.h"

#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/reflection.h"
#include "loop/browser/dom/serializer.h"
#include "loop/browser/dom/words.h"
#include "loop/browser/page.h"
#include "loop/browser/ui/checked.h"

#define TYPED "text search tel password"
#define PRESSED "hidden submit image reset button checkbox radio"
#define PARSED "url email number range color date month week time datetime-local file"

/* The first of `types` stands in for an unknown one. */
static Text type_among(const Node *element, const char *types)
{
    const Text *given = node_attribute(element, text_of("type"));
    Text rest = text_of(types);
    Text first = words_take(&rest);
    for (Text type = first; given && type.size; type = words_take(&rest))
        if (node_names_equal(type, *given))
            return type;
    return first;
}

static Text type_of(const Node *element)
{
    if (node_is_named(element, "button"))
        return type_among(element, "submit reset button");
    return node_is_named(element, "input") ? type_among(element, TYPED " " PRESSED " " PARSED)
                                           : text_of("textarea");
}

bool controls_have_type(const Node *node, const char *types)
{
    return node->type == NODE_ELEMENT && words_list_name("input button textarea", node->text) &&
           words_list_name(types, type_of(node));
}

static JSValue get_type(JSContext *ctx, JSValueConst this_value, int unused)
{
    const Node *element = node_of(ctx, this_value, &HTML_ELEMENT_INTERFACE);
    return element ? members_string(ctx, type_of(element)) : interface_throw_illegal_invocation(ctx);
}

/* Whether the value is the attribute itself, and not a text that starts out as it. */
static bool mirrors_value(const Node *control)
{
    if (words_list_name(PARSED, type_of(control)))
        run_unsupported(control->page->run,
                        "The value of an <input> for a number, a date, an address or a file");
    return words_list_name(PRESSED, type_of(control));
}

/* An input drops line breaks, and a text area makes each a line feed. */
static JSValue clean_string(JSContext *ctx, Text text, bool has_lines)
{
    Builder clean = {0};
    for (size_t i = 0; i < text.size; i++) {
        bool is_break = text.data[i] == '\r' || text.data[i] == '\n';
        if (!is_break)
            builder_add(&clean, (Text){text.data + i, 1});
        else if (has_lines && !(i > 0 && text.data[i] == '\n' && text.data[i - 1] == '\r'))
            builder_add(&clean, text_of("\n"));
    }
    return builder_finish(ctx, &clean);
}

static JSValue read_lines(JSContext *ctx, const Node *area)
{
    Builder initial = {0};
    serializer_add_text(&initial, area);
    JSValue value = clean_string(ctx, area->value.data ? area->value : builder_text(&initial), true);
    arena_free(initial.data);
    return value;
}

JSValue controls_value(const Node *control)
{
    JSContext *ctx = control->page->run->ctx;
    if (node_is_named(control, "textarea"))
        return read_lines(ctx, control);
    const Text *initial = node_attribute(control, text_of("value"));
    Text text = initial ? *initial : text_of(words_list_name("checkbox radio", type_of(control)) ? "on" : "");
    if (mirrors_value(control))
        return members_string(ctx, text);
    return clean_string(ctx, control->value.data ? control->value : text, false);
}

static JSValue get_value(JSContext *ctx, JSValueConst this_value)
{
    const Node *control = node_of(ctx, this_value, &HTML_ELEMENT_INTERFACE);
    return control ? controls_value(control) : interface_throw_illegal_invocation(ctx);
}

void controls_set_value(Node *control, Text value)
{
    arena_free((void *)control->value.data);
    control->value = (Text){arena_copy(value.data, value.size), value.size};
}

static JSValue write_value(JSContext *ctx, Node *control, const Text *texts)
{
    if (mirrors_value(control)) {
        node_set_attribute(control, text_of("value"), texts[0]);
        return JS_UNDEFINED;
    }
    controls_set_value(control, texts[0]);
    return JS_UNDEFINED;
}

static JSValue set_value(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    static const TextMember MEMBER = {"value", &HTML_ELEMENT_INTERFACE, 1, write_value};
    return members_set(ctx, &MEMBER, this_value, value, JS_IsNull(value));
}

#define CONTROL_MEMBERS REFLECTED("disabled", REFLECT_DISABLED), REFLECTED("name", REFLECT_NAME)
#define FIELD_MEMBERS                                                                                        \
    CONTROL_MEMBERS, REFLECTED("placeholder", REFLECT_PLACEHOLDER), REFLECTED("required", REFLECT_REQUIRED), \
        REFLECTED("readOnly", REFLECT_READ_ONLY), WEB_ATTRIBUTE("value", get_value, set_value)

static const JSCFunctionListEntry INPUT_MEMBERS[] = {
    FIELD_MEMBERS,
    WEB_ATTRIBUTE("checked", checked_get_member, checked_set_member),
    REFLECTED("defaultValue", REFLECT_VALUE),
    WEB_ATTRIBUTE_FOR("type", get_type, reflection_set, REFLECT_TYPE),
};

static const JSCFunctionListEntry AREA_MEMBERS[] = {FIELD_MEMBERS,
                                                    WEB_ATTRIBUTE_FOR("type", get_type, NULL, 0)};

static const JSCFunctionListEntry BUTTON_MEMBERS[] = {
    CONTROL_MEMBERS,
    REFLECTED("value", REFLECT_VALUE),
    WEB_ATTRIBUTE_FOR("type", get_type, reflection_set, REFLECT_TYPE),
};

static const JSCFunctionListEntry LABEL_MEMBERS[] = {REFLECTED("htmlFor", REFLECT_FOR)};

#define CONTROL(title, members)                                                             \
    {                                                                                       \
        .name = "HTML" title "Element", .parent = &HTML_ELEMENT_INTERFACE, MEMBERS(members) \
    }

const Interface INPUT_INTERFACE = CONTROL("Input", INPUT_MEMBERS);
const Interface TEXT_AREA_INTERFACE = CONTROL("TextArea", AREA_MEMBERS);
const Interface BUTTON_INTERFACE = CONTROL("Button", BUTTON_MEMBERS);
const Interface LABEL_INTERFACE = CONTROL("Label", LABEL_MEMBERS);
