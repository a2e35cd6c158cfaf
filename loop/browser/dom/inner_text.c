#include "loop/browser/dom/inner_text.h"

#include "loop/browser/dom/edits.h"
#include "loop/browser/dom/html_element.h"
#include "loop/browser/dom/live.h"
#include "loop/browser/dom/serializer.h"
#include "loop/browser/dom/words.h"
#include "loop/browser/page.h"

#include <string.h>

#define INLINE_TAGS "a abbr b cite code em i kbd label mark output s small span strong sub sup u var"
#define BLOCK_TAGS \
    "html body div p h1 h2 h3 h4 h5 h6 ul ol li button form main section article aside header footer nav"

/* Any of these in a declaration may hide text or change it. */
static bool mentions_text_style(Text css)
{
    static const char *const WORDS[] = {"display", "visibility", "white-space", "text-transform", "@import"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcasestr(css.data, WORDS[i]))
            return true;
    return false;
}

static bool is_plain(const Node *element, const char *tags)
{
    const Text *style = node_attribute(element, text_of("style"));
    return words_list_name(tags, element->text) && !node_attribute(element, text_of("hidden")) &&
           !(style && mentions_text_style(*style));
}

static bool has_text_rules(Page *page)
{
    Live *sheets = live_of(page->run, page->document, LIVE_BY_TAG, text_of("style"));
    for (uint32_t i = 0; i < sheets->length; i++)
        for (const Node *rules = live_item(sheets, i)->first_child; rules; rules = rules->next)
            if (mentions_text_style(rules->text))
                return true;
    return false;
}

static bool is_laid_out_plainly(const Node *element)
{
    for (const Node *node = element; node->type == NODE_ELEMENT; node = node->parent)
        if (!is_plain(node, INLINE_TAGS " " BLOCK_TAGS))
            return false;
    for (const Node *node = element->first_child; node; node = node_following(node, element))
        if (node->type == NODE_ELEMENT && !is_plain(node, INLINE_TAGS " br"))
            return false;
    return !has_text_rules(element->page);
}

/* White space collapses, and goes at the ends of a line. At the ends of an inline element its fate depends on
 * the neighbours, and then this returns false. */
static bool add_lines(Builder *text, const Node *element)
{
    bool is_inline = words_list_name(INLINE_TAGS, element->text);
    bool owes_space = false;
    for (const Node *node = element; node; node = node_following(node, element)) {
        if (node_is_named(node, "br")) {
            builder_add(text, text_of("\n"));
            owes_space = false;
        }
        for (size_t i = 0; node->type == NODE_TEXT && i < node->text.size; i++) {
            char c = node->text.data[i];
            bool is_space = c == ' ' || c == '\t' || c == '\n' || c == '\r';
            if (is_space && is_inline && !text->size)
                return false;
            if (!is_space && owes_space && text->size && text->data[text->size - 1] != '\n')
                builder_add(text, text_of(" "));
            if (!is_space)
                builder_add(text, (Text){&c, 1});
            owes_space = is_space;
        }
    }
    return !(is_inline && owes_space);
}

JSValue inner_text_get(JSContext *ctx, JSValueConst this_value)
{
    const Node *element = node_of(ctx, this_value, &HTML_ELEMENT_INTERFACE);
    if (!element)
        return interface_throw_illegal_invocation(ctx);
    Builder text = {0};
    if (!element->is_connected)
        serializer_add_text(&text, element);
    else if (!is_laid_out_plainly(element) || !add_lines(&text, element))
        run_unsupported(run_of(ctx), "innerText that depends on layout");
    return builder_finish(ctx, &text);
}

static JSValue replace_lines(JSContext *ctx, Node *element, const Text *texts)
{
    Run *run = run_of(ctx);
    Node *fragment = edits_new_fragment(run);
    const char *end = texts[0].data + texts[0].size;
    for (const char *start = texts[0].data, *at = start; start < end; at++) {
        if (at < end && *at != '\r' && *at != '\n')
            continue;
        if (at > start)
            node_insert(fragment, edits_new_text(run, (Text){start, (size_t)(at - start)}), NULL);
        if (at < end)
            node_insert(fragment, html_new_element(run, text_of("br")), NULL);
        at += at[0] == '\r' && at[1] == '\n';
        start = at + 1;
    }
    edits_replace_all(element, fragment);
    return JS_UNDEFINED;
}

JSValue inner_text_set(JSContext *ctx, JSValueConst this_value, JSValueConst value)
{
    static const TextMember MEMBER = {"innerText", &HTML_ELEMENT_INTERFACE, 1, replace_lines};
    return members_set(ctx, &MEMBER, this_value, value, JS_IsNull(value));
}
