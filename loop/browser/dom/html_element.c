#include "loop/browser/dom/html_element.h"

#include "loop/browser/dom/controls.h"
#include "loop/browser/dom/inner_text.h"
#include "loop/browser/dom/reflection.h"
#include "loop/browser/dom/script_element.h"
#include "loop/browser/dom/words.h"
#include "loop/browser/ui/activation.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/form.h"
#include "loop/browser/ui/handlers.h"

#include <stdio.h>
#include <string.h>

static const char *const HANDLERS[] = {COMMON_EVENT_HANDLERS, CLIPBOARD_EVENT_HANDLERS, NULL};
static const JSCFunctionListEntry HTML_MEMBERS[] = {
    REFLECTED("title", REFLECT_TITLE),
    REFLECTED("lang", REFLECT_LANG),
    REFLECTED("hidden", REFLECT_HIDDEN),
    WEB_ATTRIBUTE("innerText", inner_text_get, inner_text_set),
    WEB_ATTRIBUTE_FOR("dataset", reflection_get_view, NULL, VIEW_DATA),
    WEB_ATTRIBUTE_FOR("style", reflection_get_view, reflection_set_view, VIEW_STYLE),
    WEB_METHOD("click", 0, activation_call_click),
    WEB_METHOD_FOR("focus", 0, focus_call, true),
    WEB_METHOD_FOR("blur", 0, focus_call, false),
};

const Interface HTML_ELEMENT_INTERFACE = {
    .name = "HTMLElement", .parent = &ELEMENT_INTERFACE, MEMBERS(HTML_MEMBERS), .event_handlers = HANDLERS};

#define KIND(title, tags)                                                                           \
    {                                                                                               \
        &(const Interface){.name = "HTML" title "Element", .parent = &HTML_ELEMENT_INTERFACE}, tags \
    }

static const struct {
    const Interface *interface;
    const char *tags;
} KINDS[] = {
    KIND("Anchor", "a"),
    KIND("Body", "body"),
    KIND("BR", "br"),
    {&BUTTON_INTERFACE, "button"},
    KIND("Canvas", "canvas"),
    KIND("Div", "div"),
    KIND("DList", "dl"),
    KIND("FieldSet", "fieldset"),
    {&FORM_INTERFACE, "form"},
    KIND("Head", "head"),
    KIND("Heading", "h1 h2 h3 h4 h5 h6"),
    KIND("HR", "hr"),
    KIND("Html", "html"),
    KIND("Image", "img"),
    {&INPUT_INTERFACE, "input"},
    {&LABEL_INTERFACE, "label"},
    KIND("Legend", "legend"),
    KIND("LI", "li"),
    KIND("Link", "link"),
    KIND("Meta", "meta"),
    KIND("OList", "ol"),
    KIND("Option", "option"),
    KIND("Output", "output"),
    KIND("Paragraph", "p"),
    KIND("Pre", "pre"),
    KIND("Progress", "progress"),
    KIND("Quote", "blockquote q"),
    KIND("Select", "select"),
    KIND("Span", "span"),
    KIND("Style", "style"),
    KIND("Table", "table"),
    KIND("TableCaption", "caption"),
    KIND("TableCell", "td th"),
    KIND("TableRow", "tr"),
    KIND("TableSection", "thead tbody tfoot"),
    {&TEXT_AREA_INTERFACE, "textarea"},
    KIND("Title", "title"),
    KIND("UList", "ul"),
};

static const char PLAIN_TAGS[] =
    "abbr address article aside b center cite code dd dt em figcaption figure footer "
    "header i kbd main mark nav s section small strong sub sup u var";

static _Noreturn void refuse(Run *run, const char *before, Text name, const char *after)
{
    char what[128];
    snprintf(what, sizeof what, "%s%.*s%s", before, (int)(name.size < 64 ? name.size : 64), name.data, after);
    run_unsupported(run, what);
}

const Interface *html_interface_at(size_t index)
{
    return index < COUNT_OF(KINDS) ? KINDS[index].interface : NULL;
}

Node *html_new_element(Run *run, Text tag)
{
    if (words_list_name("script", tag))
        return node_new(run, &SCRIPT_ELEMENT_INTERFACE, NODE_ELEMENT, tag);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (words_list_name(KINDS[i].tags, tag))
            return node_new(run, KINDS[i].interface, NODE_ELEMENT, tag);
    if (!words_list_name(PLAIN_TAGS, tag) && !memchr(tag.data, '-', tag.size))
        refuse(run, "The <", tag, "> element");
    return node_new(run, &HTML_ELEMENT_INTERFACE, NODE_ELEMENT, tag);
}

static bool is_acted_on(const Node *element, Text name, Text value)
{
    if (words_list_name("http-equiv", name))
        return !words_list_name("content-type content-language x-ua-compatible cache-control pragma expires",
                                value);
    if (words_list_name("src", name))
        return !node_is_named(element, "script");
    return words_list_name("srcset autofocus popovertarget commandfor", name);
}

void html_set_attribute(Run *run, Node *element, Text name, Text value)
{
    if (is_acted_on(element, name, value))
        refuse(run, "The '", name, "' attribute");
    node_set_attribute(element, name, value);
    if (words_list_name("src", name))
        script_element_changed(element->page, element);
}

bool html_is_name(Text name)
{
    return name.size && strcspn(name.data, " \t\n\f\r/>=") == name.size;
}
