#include "loop/browser/dom/document.h"

#include "loop/browser/dom/edits.h"
#include "loop/browser/dom/family.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/ids.h"
#include "loop/browser/dom/script_element.h"
#include "loop/browser/dom/serializer.h"
#include "loop/browser/dom/words.h"
#include "loop/browser/loading.h"
#include "loop/browser/ui/events.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/handlers.h"
#include "loop/core/surface.h"

Node *document_of(Page *page)
{
    if (page->document)
        return page->document;
    Run *run = page->run;
    Node *document = page->document = node_new(run, &HTML_DOCUMENT_INTERFACE, NODE_DOCUMENT, text_of(""));
    surface_apply(run, document->target.object, "document");
    loading_fill_document(page, document);
    return document;
}

static Node *first_of_type(const Node *document, NodeType type)
{
    Node *child = document->first_child;
    while (child && child->type != type)
        child = child->next;
    return child;
}

Node *document_element(const Node *document)
{
    return first_of_type(document, NODE_ELEMENT);
}

Node *document_section(const Node *document, const char *tag)
{
    const Node *root = document_element(document);
    Node *child = root ? root->first_child : NULL;
    while (child && !node_is_named(child, tag))
        child = child->next;
    return child;
}

typedef enum { PART_DOCTYPE, PART_ROOT, PART_HEAD, PART_BODY } Part;

static JSValue get_part(JSContext *ctx, JSValueConst this_value, int part)
{
    const Node *document = node_of(ctx, this_value, &DOCUMENT_INTERFACE);
    if (!document)
        return interface_throw_illegal_invocation(ctx);
    if (part >= PART_HEAD)
        return node_value(ctx, document_section(document, part == PART_HEAD ? "head" : "body"));
    return node_value(ctx, first_of_type(document, part == PART_ROOT ? NODE_ELEMENT : NODE_DOCTYPE));
}

static JSValue get_ready_state(JSContext *ctx, JSValueConst this_value)
{
    static const char *const NAMES[] = {"loading", "interactive", "complete"};
    return JS_NewString(ctx, NAMES[page_of(run_of(ctx))->ready_state]);
}

static JSValue find_id(JSContext *ctx, Node *document, const Text *texts)
{
    return node_value(ctx, ids_find(run_of(ctx), texts[0]));
}

static JSValue new_element(JSContext *ctx, Node *document, const Text *texts)
{
    if (!html_is_name(texts[0]))
        return interface_throw_dom_exception(ctx, "InvalidCharacterError", "The tag's name is not valid.");
    Node *element = html_new_element(run_of(ctx), texts[0]);
    script_element_created(element->page, element);
    return node_value(ctx, element);
}

static JSValue new_text(JSContext *ctx, Node *document, const Text *texts)
{
    return node_value(ctx, edits_new_text(run_of(ctx), texts[0]));
}

static JSValue new_comment(JSContext *ctx, Node *document, const Text *texts)
{
    return node_value(ctx, node_new(run_of(ctx), &COMMENT_INTERFACE, NODE_COMMENT, texts[0]));
}

static JSValue new_fragment(JSContext *ctx, Node *document, const Text *texts)
{
    return node_value(ctx, edits_new_fragment(run_of(ctx)));
}

static Node *first_named(Node *document, const char *tag)
{
    Live *elements = live_of(document->page->run, document, LIVE_BY_TAG, text_of(tag));
    return elements->length ? live_item(elements, 0) : NULL;
}

static JSValue get_title(JSContext *ctx, JSValueConst this_value)
{
    Node *document = node_of(ctx, this_value, &DOCUMENT_INTERFACE);
    if (!document)
        return interface_throw_illegal_invocation(ctx);
    Builder written = {0};
    Builder title = {0};
    serializer_add_text(&written, first_named(document, "title"));
    Text rest = builder_text(&written);
    for (Text word = words_take(&rest); word.size; word = words_take(&rest)) {
        builder_add(&title, text_of(title.size ? " " : ""));
        builder_add(&title, word);
    }
    arena_free(written.data);
    return builder_finish(ctx, &title);
}

static JSValue write_title(JSContext *ctx, Node *document, const Text *texts)
{
    Node *title = first_named(document, "title");
    Node *head = first_named(document, "head");
    if (!title && head)
        node_insert(head, title = html_new_element(run_of(ctx), text_of("title")), NULL);
    if (title)
        edits_replace_with_text(title, texts[0]);
    return JS_UNDEFINED;
}

static JSValue set_title(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    static const TextMember MEMBER = {"title", &DOCUMENT_INTERFACE, 1, write_title};
    return members_set(ctx, &MEMBER, this_value, value, false);
}

TEXT_METHOD(create_comment, "createComment", &DOCUMENT_INTERFACE, 1, new_comment)
TEXT_METHOD(create_fragment, "createDocumentFragment", &DOCUMENT_INTERFACE, 0, new_fragment)
TEXT_METHOD(get_element_by_id, "getElementById", &DOCUMENT_INTERFACE, 1, find_id)
TEXT_METHOD(create_element, "createElement", &DOCUMENT_INTERFACE, 1, new_element)
TEXT_METHOD(create_text_node, "createTextNode", &DOCUMENT_INTERFACE, 1, new_text)

static const JSCFunctionListEntry DOCUMENT_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("documentElement", get_part, NULL, PART_ROOT),
    WEB_ATTRIBUTE_FOR("head", get_part, NULL, PART_HEAD),
    WEB_ATTRIBUTE_FOR("body", get_part, NULL, PART_BODY),
    WEB_ATTRIBUTE("currentScript", script_element_get_current, NULL),
    WEB_ATTRIBUTE("readyState", get_ready_state, NULL),
    WEB_ATTRIBUTE("activeElement", focus_get_active, NULL),
    WEB_METHOD("createEvent", 1, ui_create_event),
    WEB_METHOD("getElementById", 1, get_element_by_id),
    WEB_ATTRIBUTE_FOR("doctype", get_part, NULL, PART_DOCTYPE),
    WEB_ATTRIBUTE("title", get_title, set_title),
    PARENT_MEMBERS,
    SEARCH_MEMBERS,
    WEB_METHOD("createComment", 1, create_comment),
    WEB_METHOD("createDocumentFragment", 0, create_fragment),
    WEB_METHOD("createElement", 1, create_element),
    WEB_METHOD("createTextNode", 1, create_text_node),
};

static const char *const HANDLERS[] = {COMMON_EVENT_HANDLERS, CLIPBOARD_EVENT_HANDLERS, "onvisibilitychange",
                                       "onreadystatechange", NULL};

const Interface DOCUMENT_INTERFACE = {
    .name = "Document",
    .parent = &NODE_INTERFACE,
    MEMBERS(DOCUMENT_MEMBERS),
    .event_handlers = HANDLERS,
    .construct = interface_refuse,
};

const Interface HTML_DOCUMENT_INTERFACE = {.name = "HTMLDocument", .parent = &DOCUMENT_INTERFACE};

static const JSCFunctionListEntry DOCTYPE_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("name", members_get, NULL, NODE_GET_NAME)};

const Interface DOCTYPE_INTERFACE = {
    .name = "DocumentType", .parent = &NODE_INTERFACE, MEMBERS(DOCTYPE_MEMBERS)};
