#include "loop/browser/dom/script_element.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/late_scripts.h"
#include "loop/core/binding.h"

#include <string.h>
#include <strings.h>

#define SPACE " \t\n\f\r"

typedef enum { TYPE_DATA, TYPE_CLASSIC, TYPE_MODULE } ScriptType;

static const Text *attribute(const Node *element, const char *name)
{
    return node_attribute(element, text_of(name));
}

static Text trimmed(Text text)
{
    size_t start = strspn(text.data, SPACE);
    while (text.size > start && strchr(SPACE, text.data[text.size - 1]))
        text.size--;
    return (Text){text.data + start, text.size - start};
}

static bool is_javascript(const char *family, Text subtype)
{
    static const char *const SUBTYPES[] = {"javascript",    "ecmascript",    "x-javascript",  "x-ecmascript",
                                           "javascript1.0", "javascript1.1", "javascript1.2", "javascript1.3",
                                           "javascript1.4", "javascript1.5", "jscript",       "livescript"};
    size_t count = strncasecmp(family, "text/", 5) == 0           ? COUNT_OF(SUBTYPES)
                   : strncasecmp(family, "application/", 12) == 0 ? 4
                                                                  : 0;
    for (size_t i = 0; i < count; i++)
        if (node_names_equal(subtype, text_of(SUBTYPES[i])))
            return true;
    return false;
}

static ScriptType type_of(Run *run, const Node *element)
{
    const Text *given = attribute(element, "type");
    const Text *language = attribute(element, "language");
    if (!given && language && language->size)
        return is_javascript("text/", *language) ? TYPE_CLASSIC : TYPE_DATA;
    if (!given || !given->size)
        return TYPE_CLASSIC;
    Text type = trimmed(*given);
    if (node_names_equal(type, text_of("importmap")))
        run_unsupported(run, "An import map");
    const char *slash = memchr(type.data, '/', type.size);
    if (slash && is_javascript(type.data, (Text){slash + 1, type.size - (size_t)(slash + 1 - type.data)}))
        return TYPE_CLASSIC;
    return node_names_equal(type, text_of("module")) ? TYPE_MODULE : TYPE_DATA;
}

/* The text of its own children, in the arena and followed by a NUL. */
static Text source_of(const Node *element)
{
    size_t size = 0;
    for (const Node *child = element->first_child; child; child = child->next)
        size += child->type == NODE_TEXT ? child->text.size : 0;
    char *source = arena_new(size + 1);
    char *end = source;
    for (const Node *child = element->first_child; child; child = child->next)
        if (child->type == NODE_TEXT)
            end = mempcpy(end, child->text.data, child->text.size);
    return (Text){source, size};
}

static Script *new_external(Page *page, const Node *element, ScriptType type)
{
    Text url = *attribute(element, "src");
    Script *script = arena_new(sizeof *script);
    script->is_external = true;
    if (url.size)
        script->resource = network_resolve(page->run, url, NULL);
    if (script->resource.state == RESOURCE_UNREACHABLE)
        run_unsupported(page->run, "A script from another origin");
    if (attribute(element, "integrity"))
        run_unsupported(page->run, "The 'integrity' attribute");
    if (type == TYPE_MODULE && script->resource.url)
        script->module = modules_at(page, &script->resource);
    bool is_deferred = type == TYPE_MODULE || attribute(element, "defer");
    script->timing = !url.size ? SCRIPT_ASYNC : is_deferred ? SCRIPT_DEFERRED : SCRIPT_AT_ONCE;
    return script;
}

static Script *new_inline(Page *page, Text source, Position start, ScriptType type)
{
    bool is_module = type == TYPE_MODULE;
    return script_new_inline(page, script_compile_inline(page->run, source, start, is_module), is_module);
}

/* Marks the element as started. NULL if it is only for browsers without modules. */
static Script *begin(Page *page, Node *element, ScriptType type, Text source, Position start)
{
    map_remove(&page->unstarted_scripts, (uintptr_t)element);
    if (type != TYPE_MODULE && attribute(element, "nomodule"))
        return NULL;
    Script *script =
        attribute(element, "src") ? new_external(page, element, type) : new_inline(page, source, start, type);
    script->element = element;
    if ((script->is_external || script->module) && attribute(element, "async"))
        script->timing = SCRIPT_ASYNC;
    return script;
}

/* NULL if there is nothing to run, or not yet. */
static Script *prepare(Page *page, Node *element, Position start)
{
    ScriptType type = element->is_connected ? type_of(page->run, element) : TYPE_DATA;
    if (type == TYPE_DATA)
        return NULL;
    Text source = source_of(element);
    Script *script =
        attribute(element, "src") || source.size ? begin(page, element, type, source, start) : NULL;
    arena_free((void *)source.data);
    return script;
}

static bool is_unstarted(const Page *page, const Node *element)
{
    return map_get(&page->unstarted_scripts, (uintptr_t)element);
}

void script_element_created(Page *page, Node *element)
{
    if (node_is_named(element, "link"))
        run_unsupported(page->run, "A <link> element that a script creates");
    if (!node_is_named(element, "script"))
        return;
    map_add(&page->unstarted_scripts, (uintptr_t)element, element);
    map_add(&page->async_by_default, (uintptr_t)element, element);
}

Script *script_element_parsed(Page *page, Node *element, Position start)
{
    script_element_created(page, element);
    Script *script = prepare(page, element, start);
    if (!is_unstarted(page, element))
        map_remove(&page->async_by_default, (uintptr_t)element);
    return script;
}

static void start_inserted(Page *page, Node *element)
{
    bool is_async = map_get(&page->async_by_default, (uintptr_t)element);
    Script *script = is_unstarted(page, element) ? prepare(page, element, (Position){0}) : NULL;
    if (!script)
        return;
    if (!script->is_external && !script->module) {
        script_execute(page, script);
        return;
    }
    script->timing = is_async || script->timing == SCRIPT_ASYNC ? SCRIPT_ASYNC : SCRIPT_IN_ORDER;
    late_scripts_fetch(page, script);
}

/* They are listed first, since each may change the tree. */
void script_element_changed(Page *page, Node *node)
{
    if (!page->unstarted_scripts.count)
        return;
    Node *root = node->parent && node_is_named(node->parent, "script") ? node->parent : node;
    Node **scripts = NULL;
    size_t count = 0;
    for (Node *at = root; at; at = node_following(at, root)) {
        if (!is_unstarted(page, at))
            continue;
        scripts = arena_grow(scripts, count, sizeof(Node *));
        scripts[count++] = at;
    }
    for (size_t i = 0; i < count; i++)
        start_inserted(page, scripts[i]);
    arena_free(scripts);
}

JSValue script_element_get_current(JSContext *ctx, JSValueConst this_value)
{
    const Script *script = page_of(run_of(ctx))->current_script;
    return node_value(ctx, script ? script->element : NULL);
}

enum { SRC, TYPE, ASYNC, DEFER, NO_MODULE };
static const char *const ATTRIBUTES[] = {"src", "type", "async", "defer", "nomodule"};

static JSValue get(JSContext *ctx, JSValueConst this_value, int which)
{
    Run *run = run_of(ctx);
    const Node *element = node_of(ctx, this_value, &SCRIPT_ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    const Text *value = attribute(element, ATTRIBUTES[which]);
    if (which >= ASYNC)
        return JS_NewBool(
            ctx, value || (which == ASYNC && map_get(&page_of(run)->async_by_default, (uintptr_t)element)));
    char *url = value && which == SRC ? network_resolve(run, *value, NULL).url : NULL;
    JSValue text = members_string(ctx, url ? text_of(url) : value ? *value : text_of(""));
    arena_free(url);
    return text;
}

static JSValue set(JSContext *ctx, JSValueConst this_value, JSValueConst value, int which)
{
    Page *page = page_of(run_of(ctx));
    Node *element = node_of(ctx, this_value, &SCRIPT_ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    Text text = which < ASYNC ? binding_text(ctx, value) : text_of("");
    if (!text.data)
        return JS_EXCEPTION;
    if (which == ASYNC)
        map_remove(&page->async_by_default, (uintptr_t)element);
    if (which < ASYNC || JS_ToBool(ctx, value))
        node_set_attribute(element, text_of(ATTRIBUTES[which]), text);
    else
        node_remove_attribute(element, text_of(ATTRIBUTES[which]));
    if (which < ASYNC)
        JS_FreeCString(ctx, text.data);
    if (which == SRC)
        script_element_changed(page, element);
    return JS_UNDEFINED;
}

static JSValue get_text(JSContext *ctx, JSValueConst this_value)
{
    return JS_GetPropertyStr(ctx, this_value, "textContent");
}

static JSValue set_text(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    JSValue text = JS_ToString(ctx, value);
    return JS_IsException(text) || JS_SetPropertyStr(ctx, this_value, "textContent", text) < 0 ? JS_EXCEPTION
                                                                                               : JS_UNDEFINED;
}

static const JSCFunctionListEntry SCRIPT_MEMBERS[] = {
    WEB_ATTRIBUTE_FOR("src", get, set, SRC),
    WEB_ATTRIBUTE_FOR("type", get, set, TYPE),
    WEB_ATTRIBUTE_FOR("async", get, set, ASYNC),
    WEB_ATTRIBUTE_FOR("defer", get, set, DEFER),
    WEB_ATTRIBUTE_FOR("noModule", get, set, NO_MODULE),
    WEB_ATTRIBUTE("text", get_text, set_text),
};

const Interface SCRIPT_ELEMENT_INTERFACE = {
    .name = "HTMLScriptElement", .parent = &HTML_ELEMENT_INTERFACE, MEMBERS(SCRIPT_MEMBERS)};
