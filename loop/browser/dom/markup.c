#include "loop/browser/dom/markup.h"

#include "loop/browser/dom/edits.h"
#include "loop/browser/dom/members.h"
#include "loop/browser/dom/parser.h"
#include "loop/browser/dom/serializer.h"
#include "loop/core/binding.h"

JSValue markup_get(JSContext *ctx, JSValueConst this_value, int is_outer)
{
    const Node *element = node_of(ctx, this_value, &ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    Builder markup = {0};
    (is_outer ? serializer_add_node : serializer_add_children)(&markup, element);
    return builder_finish(ctx, &markup);
}

static JSValue throw_no_parent(JSContext *ctx)
{
    return interface_throw_dom_exception(ctx, "NoModificationAllowedError",
                                         "The element has no parent element.");
}

static JSValue replace_inner(JSContext *ctx, Node *element, const Text *texts)
{
    edits_replace_all(element, parser_build_fragment(run_of(ctx), element->text, texts[0]));
    return JS_UNDEFINED;
}

static Node *parse_for(Run *run, const Node *parent, Text markup)
{
    bool is_context = parent->type == NODE_ELEMENT && !node_is_named(parent, "html");
    return parser_build_fragment(run, is_context ? parent->text : text_of("body"), markup);
}

/* Chrome joins two that outerHTML brings together, and Firefox does not. */
static bool are_texts(const Node *a, const Node *b)
{
    return a && b && a->type == NODE_TEXT && b->type == NODE_TEXT;
}

static JSValue replace_outer(JSContext *ctx, Node *element, const Text *texts)
{
    if (element->parent && element->parent->type == NODE_DOCUMENT)
        return throw_no_parent(ctx);
    if (!element->parent)
        return JS_UNDEFINED;
    Node *fragment = parse_for(run_of(ctx), element->parent, texts[0]);
    if (are_texts(element->previous, fragment->first_child ? fragment->first_child : element->next) ||
        are_texts(fragment->last_child, element->next))
        run_unsupported(run_of(ctx), "outerHTML that puts a text next to a text");
    edits_replace(element, fragment);
    return JS_UNDEFINED;
}

JSValue markup_set(JSContext *ctx, JSValueConst this_value, JSValueConst value, int is_outer)
{
    static const TextMember SETTERS[] = {{"innerHTML", &ELEMENT_INTERFACE, 1, replace_inner},
                                         {"outerHTML", &ELEMENT_INTERFACE, 1, replace_outer}};
    return members_set(ctx, &SETTERS[is_outer], this_value, value, JS_IsNull(value));
}

typedef struct {
    Node *parent; /* NULL beside an element that has none */
    Node *before;
} Place;

/* Returns false if it threw. */
static bool find_place(JSContext *ctx, Node *element, Text where, Place *place)
{
    static const char *const NAMES[] = {"beforebegin", "afterbegin", "beforeend", "afterend"};
    const Place places[] = {{element->parent, element},
                            {element, element->first_child},
                            {element, NULL},
                            {element->parent, element->next}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (node_names_equal(where, text_of(NAMES[i]))) {
            *place = places[i];
            return true;
        }
    interface_throw_dom_exception(ctx, "SyntaxError", "The position is not valid.");
    return false;
}

static JSValue insert_node(JSContext *ctx, Node *element, Text where, Node *node)
{
    Place place;
    if (!find_place(ctx, element, where, &place))
        return JS_EXCEPTION;
    if (!place.parent)
        return JS_NULL;
    if (!edits_are_valid(ctx, place.parent, node, place.before, false))
        return JS_EXCEPTION;
    edits_insert(place.parent, node, place.before);
    return node_value(ctx, node);
}

static JSValue insert_html(JSContext *ctx, Node *element, const Text *texts)
{
    Place place;
    if (!find_place(ctx, element, texts[0], &place))
        return JS_EXCEPTION;
    if (!place.parent || place.parent->type == NODE_DOCUMENT)
        return throw_no_parent(ctx);
    edits_insert(place.parent, parse_for(run_of(ctx), place.parent, texts[1]), place.before);
    return JS_UNDEFINED;
}

static JSValue insert_text(JSContext *ctx, Node *element, const Text *texts)
{
    JSValue inserted = insert_node(ctx, element, texts[0], edits_new_text(run_of(ctx), texts[1]));
    return binding_succeeded(ctx, inserted) ? JS_UNDEFINED : JS_EXCEPTION;
}

SHARED_TEXT_METHOD(markup_insert_html, "insertAdjacentHTML", &ELEMENT_INTERFACE, 2, insert_html)
SHARED_TEXT_METHOD(markup_insert_text, "insertAdjacentText", &ELEMENT_INTERFACE, 2, insert_text)

JSValue markup_insert_element(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Node *element = node_of(ctx, this_value, &ELEMENT_INTERFACE);
    Node *other = node_of(ctx, argv[1], &ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    if (!other)
        return JS_ThrowTypeError(ctx, "The argument is not of type 'Element'.");
    Text where = binding_text(ctx, argv[0]);
    JSValue inserted = where.data ? insert_node(ctx, element, where, other) : JS_EXCEPTION;
    JS_FreeCString(ctx, where.data);
    return inserted;
}
