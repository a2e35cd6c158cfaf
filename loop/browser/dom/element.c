/* Element: attributes and selectors. */
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/selector.h"
#include "loop/core/binding.h"

static const char *const REFLECTED[] = {"id", "class"};

static JSValue get_reflected(JSContext *ctx, JSValueConst this_value, int index)
{
    const Node *element = node_of(ctx, this_value, &ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    const Text *value = node_attribute(element, text_of(REFLECTED[index]));
    return members_string(ctx, value ? *value : text_of(""));
}

static JSValue read_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    const Text *value = node_attribute(element, texts[0]);
    return value ? members_string(ctx, *value) : JS_NULL;
}

static JSValue test_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    return JS_NewBool(ctx, node_attribute(element, texts[0]) != NULL);
}

static JSValue write_attribute(JSContext *ctx, Node *element, const Text *texts)
{
    if (!html_is_name(texts[0]))
        return interface_throw_dom_exception(ctx, "InvalidCharacterError",
                                             "The attribute's name is not valid.");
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
    return selector_search(ctx, texts[0], element, selector_closest);
}

static JSValue test_selector(JSContext *ctx, Node *element, const Text *texts)
{
    JSValue closest = find_closest(ctx, element, texts);
    bool is_match = node_of(ctx, closest, &ELEMENT_INTERFACE) == element;
    return binding_succeeded(ctx, closest) ? JS_NewBool(ctx, is_match) : JS_EXCEPTION;
}

TEXT_METHOD(get_attribute, "getAttribute", &ELEMENT_INTERFACE, 1, read_attribute)
TEXT_METHOD(has_attribute, "hasAttribute", &ELEMENT_INTERFACE, 1, test_attribute)
TEXT_METHOD(set_attribute, "setAttribute", &ELEMENT_INTERFACE, 2, write_attribute)
TEXT_METHOD(remove_attribute, "removeAttribute", &ELEMENT_INTERFACE, 1, drop_attribute)
TEXT_METHOD(closest, "closest", &ELEMENT_INTERFACE, 1, find_closest)
TEXT_METHOD(matches, "matches", &ELEMENT_INTERFACE, 1, test_selector)

static JSValue set_reflected(JSContext *ctx, JSValueConst this_value, JSValueConst value, int index)
{
    JSValue name = JS_NewString(ctx, REFLECTED[index]);
    JSValue result = set_attribute(ctx, this_value, 2, (JSValueConst[]){name, value});
    JS_FreeValue(ctx, name);
    return result;
}

static const JSCFunctionListEntry ELEMENT_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("id", get_reflected, set_reflected, 0),
    WEB_ATTRIBUTE_FOR("className", get_reflected, set_reflected, 1),
    WEB_ATTRIBUTE_FOR("tagName", members_get, NULL, NODE_GET_NAME),
    WEB_METHOD("getAttribute", 1, get_attribute),
    WEB_METHOD("hasAttribute", 1, has_attribute),
    WEB_METHOD("setAttribute", 2, set_attribute),
    WEB_METHOD("removeAttribute", 1, remove_attribute),
    WEB_METHOD("closest", 1, closest),
    WEB_METHOD("matches", 1, matches),
    WEB_METHOD("querySelector", 1, members_query_selector),
    WEB_METHOD("remove", 0, members_remove),
};

const Interface ELEMENT_INTERFACE = {.name = "Element", .parent = &NODE_INTERFACE, MEMBERS(ELEMENT_MEMBERS)};
