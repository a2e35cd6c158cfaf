/* The Element interface, and its methods for attributes. */
#include "loop/browser/dom/family.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/markup.h"
#include "loop/browser/dom/reflection.h"
#include "loop/browser/dom/selector.h"
#include "loop/core/binding.h"

static JSValue read_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    const Text *value = node_attribute(element, texts[0]);
    return value ? members_string(ctx, *value) : JS_NULL;
}

static JSValue test_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    return JS_NewBool(ctx, node_attribute(element, texts[0]) != NULL);
}

static JSValue throw_bad_name(JSContext *ctx)
{
    return interface_throw_dom_exception(ctx, "InvalidCharacterError", "The attribute's name is not valid.");
}

static JSValue write_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    if (!html_is_name(texts[0]))
        return throw_bad_name(ctx);
    html_set_attribute(run_of(ctx), element, texts[0], texts[1]);
    return JS_UNDEFINED;
}

static JSValue drop_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    node_remove_attribute(element, texts[0]);
    return JS_UNDEFINED;
}

static JSValue find_closest(JSContext *ctx, Node *element, const Text *texts)
{
    return selector_search(ctx, texts[0], element, SEARCH_CLOSEST);
}

static JSValue test_selector(JSContext *ctx, Node *element, const Text *texts)
{
    return selector_search(ctx, texts[0], element, SEARCH_SELF);
}

static JSValue list_attributes(JSContext *ctx, Node *element, const Text *texts)
{
    JSValue names = JS_NewArray(ctx);
    for (uint32_t i = 0; i < element->attribute_count; i++)
        JS_DefinePropertyValueUint32(ctx, names, i, members_string(ctx, element->attributes[i].name),
                                     JS_PROP_C_W_E);
    return names;
}

static JSValue test_attributes(JSContext *ctx, Node *element, const Text *texts)
{
    return JS_NewBool(ctx, element->attribute_count > 0);
}

static JSValue turn_on(JSContext *ctx, Node *element, const Text *texts)
{
    if (node_attribute(element, texts[0]))
        return JS_TRUE;
    return binding_succeeded(ctx, write_attribute(ctx, element, (Text[]){texts[0], text_of("")}))
               ? JS_TRUE
               : JS_EXCEPTION;
}

static JSValue turn_off(JSContext *ctx, Node *element, const Text *texts)
{
    if (!html_is_name(texts[0]))
        return throw_bad_name(ctx);
    node_remove_attribute(element, texts[0]);
    return JS_FALSE;
}

static JSValue turn_over(JSContext *ctx, Node *element, const Text *texts)
{
    return (node_attribute(element, texts[0]) ? turn_off : turn_on)(ctx, element, texts);
}

static JSValue toggle_attribute(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    TextMember member = {"toggleAttribute", &ELEMENT_INTERFACE, 1, turn_over};
    if (argc > 1 && !JS_IsUndefined(argv[1]))
        member.call = JS_ToBool(ctx, argv[1]) ? turn_on : turn_off;
    return members_call(ctx, &member, this_value, argc, argv);
}

TEXT_METHOD(get_attribute_names, "getAttributeNames", &ELEMENT_INTERFACE, 0, list_attributes)
TEXT_METHOD(has_attributes, "hasAttributes", &ELEMENT_INTERFACE, 0, test_attributes)
TEXT_METHOD(get_attribute, "getAttribute", &ELEMENT_INTERFACE, 1, read_attribute)
TEXT_METHOD(has_attribute, "hasAttribute", &ELEMENT_INTERFACE, 1, test_attribute)
TEXT_METHOD(set_attribute, "setAttribute", &ELEMENT_INTERFACE, 2, write_attribute)
TEXT_METHOD(remove_attribute, "removeAttribute", &ELEMENT_INTERFACE, 1, drop_attribute)
TEXT_METHOD(closest, "closest", &ELEMENT_INTERFACE, 1, find_closest)
TEXT_METHOD(matches, "matches", &ELEMENT_INTERFACE, 1, test_selector)

#define ATTRIBUTE_METHODS                                                                       \
    WEB_METHOD("getAttribute", 1, get_attribute), WEB_METHOD("setAttribute", 2, set_attribute), \
        WEB_METHOD("removeAttribute", 1, remove_attribute),                                     \
        WEB_METHOD("getAttributeNames", 0, get_attribute_names)

void members_fill_attributes(Run *run, JSValueConst exports)
{
    static const JSCFunctionListEntry METHODS[] = {ATTRIBUTE_METHODS};
    binding_add(run->ctx, exports, METHODS);
}

static const JSCFunctionListEntry ELEMENT_MEMBERS[] = {
    REFLECTED("id", REFLECT_ID),
    REFLECTED("className", REFLECT_CLASS),
    WEB_ATTRIBUTE_FOR("classList", reflection_get_view, reflection_set_view, VIEW_CLASSES),
    WEB_ATTRIBUTE_FOR("tagName", members_get, NULL, NODE_GET_NAME),
    WEB_ATTRIBUTE_FOR("localName", members_get, NULL, NODE_GET_LOCAL_NAME),
    WEB_ATTRIBUTE_FOR("innerHTML", markup_get, markup_set, false),
    WEB_ATTRIBUTE_FOR("outerHTML", markup_get, markup_set, true),
    WEB_METHOD("insertAdjacentHTML", 2, markup_insert_html),
    WEB_METHOD("insertAdjacentText", 2, markup_insert_text),
    WEB_METHOD("insertAdjacentElement", 2, markup_insert_element),
    WEB_METHOD("hasAttribute", 1, has_attribute),
    WEB_METHOD("hasAttributes", 0, has_attributes),
    WEB_METHOD("toggleAttribute", 1, toggle_attribute),
    WEB_METHOD("closest", 1, closest),
    WEB_METHOD("matches", 1, matches),
    ATTRIBUTE_METHODS,
    PARENT_MEMBERS,
    CHILD_MEMBERS,
    SEARCH_MEMBERS,
};

const Interface ELEMENT_INTERFACE = {.name = "Element", .parent = &NODE_INTERFACE, MEMBERS(ELEMENT_MEMBERS)};
