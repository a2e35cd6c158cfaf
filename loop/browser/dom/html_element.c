#include "loop/browser/dom/html_element.h"

#include "loop/browser/dom/mouse.h"
#include "loop/browser/dom/script_element.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const HANDLERS[] = {COMMON_EVENT_HANDLERS, NULL};
static const JSCFunctionListEntry HTML_MEMBERS[] = {WEB_METHOD("click", 0, mouse_click)};

const Interface HTML_ELEMENT_INTERFACE = {
    .name = "HTMLElement", .parent = &ELEMENT_INTERFACE, MEMBERS(HTML_MEMBERS), .event_handlers = HANDLERS};

#define KIND(title, tags)                                                         \
    {                                                                             \
        {.name = "HTML" title "Element", .parent = &HTML_ELEMENT_INTERFACE}, tags \
    }

static const struct {
    Interface interface;
    const char *tags;
} KINDS[] = {
    KIND("Anchor", "a"),
    KIND("Body", "body"),
    KIND("BR", "br"),
    KIND("Button", "button"),
    KIND("Canvas", "canvas"),
    KIND("Div", "div"),
    KIND("DList", "dl"),
    KIND("FieldSet", "fieldset"),
    KIND("Form", "form"),
    KIND("Head", "head"),
    KIND("Heading", "h1 h2 h3 h4 h5 h6"),
    KIND("HR", "hr"),
    KIND("Html", "html"),
    KIND("Image", "img"),
    KIND("Input", "input"),
    KIND("Label", "label"),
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
    KIND("TextArea", "textarea"),
    KIND("Title", "title"),
    KIND("UList", "ul"),
};

static const char PLAIN_TAGS[] =
    "abbr address article aside b center cite code dd dt em figcaption figure footer "
    "header i kbd main mark nav s section small strong sub sup u var";

static bool is_listed(const char *list, Text tag)
{
    for (const char *word = list; *word; word += strspn(word, " ")) {
        Text listed = {word, strcspn(word, " ")};
        if (node_names_equal(listed, tag))
            return true;
        word += listed.size;
    }
    return false;
}

static _Noreturn void refuse(Run *run, const char *before, Text name, const char *after)
{
    char what[128];
    snprintf(what, sizeof what, "%s%.*s%s", before, (int)(name.size < 64 ? name.size : 64), name.data, after);
    run_unsupported(run, what);
}

const Interface *html_interface_at(size_t index)
{
    return index < COUNT_OF(KINDS) ? &KINDS[index].interface : NULL;
}

Node *html_new_element(Run *run, Text tag)
{
    if (is_listed("script", tag))
        return node_new(run, &SCRIPT_ELEMENT_INTERFACE, NODE_ELEMENT, tag);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (is_listed(KINDS[i].tags, tag))
            return node_new(run, &KINDS[i].interface, NODE_ELEMENT, tag);
    if (!is_listed(PLAIN_TAGS, tag) && !memchr(tag.data, '-', tag.size))
        refuse(run, "The <", tag, "> element");
    return node_new(run, &HTML_ELEMENT_INTERFACE, NODE_ELEMENT, tag);
}

static bool is_acted_on(const Node *element, Text name, Text value)
{
    if (is_listed("http-equiv", name))
        return !is_listed("content-type content-language x-ua-compatible cache-control pragma expires",
                          value);
    if (is_listed("src", name))
        return !node_is_named(element, "script");
    return is_listed("srcset autofocus popovertarget commandfor", name);
}

void html_set_attribute(Run *run, Node *element, Text name, Text value)
{
    bool is_handler = name.size > 2 && strncasecmp(name.data, "on", 2) == 0;
    if (is_handler || is_acted_on(element, name, value))
        refuse(run, "The '", name, "' attribute");
    node_set_attribute(element, name, value);
}

bool html_is_name(Text name)
{
    return name.size && strcspn(name.data, " \t\n\f\r/>=") == name.size;
}
