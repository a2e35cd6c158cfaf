#include "loop/browser/dom/parser.h"

#include "loop/browser/dom/html_element.h"

#include <gumbo.h>
#include <string.h>

#define OPENING "<!doctype html><body>"
#define MAIN_SCRIPT "<script></script>"

/* Browsers flatten what lies deeper. */
enum { DEEPEST = 512 };

static void *allocate(void *opaque, size_t size)
{
    return arena_alloc(size);
}

static void deallocate(void *opaque, void *block)
{
    arena_free(block);
}

static Text tag_of(const GumboElement *element)
{
    if (element->tag != GUMBO_TAG_UNKNOWN)
        return text_of(gumbo_normalized_tagname(element->tag));
    GumboStringPiece tag = element->original_tag;
    gumbo_tag_from_original_text(&tag);
    return (Text){tag.data, tag.length};
}

static Node *convert(Run *run, const GumboNode *parsed, int depth)
{
    if (depth > DEEPEST)
        run_unsupported(run, "Markup that is nested more than 512 deep");
    if (parsed->type == GUMBO_NODE_COMMENT)
        return node_new(run, &COMMENT_INTERFACE, NODE_COMMENT, text_of(parsed->v.text.text));
    if (parsed->type != GUMBO_NODE_ELEMENT && parsed->type != GUMBO_NODE_TEMPLATE)
        return node_new(run, &TEXT_INTERFACE, NODE_TEXT, text_of(parsed->v.text.text));
    const GumboElement *source = &parsed->v.element;
    if (source->tag == GUMBO_TAG_SCRIPT &&
        source->start_pos.offset == strlen(OPENING) + run->program->html.size)
        return html_new_main_script(run);
    Node *element = html_new_element(run, tag_of(source));
    for (unsigned i = 0; i < source->attributes.length; i++) {
        const GumboAttribute *attribute = source->attributes.data[i];
        html_set_attribute(run, element, text_of(attribute->name), text_of(attribute->value));
    }
    for (unsigned i = 0; i < source->children.length; i++)
        node_insert(element, convert(run, source->children.data[i], depth + 1), NULL);
    return element;
}

void parser_build_page(Run *run, Node *document)
{
    Text markup = run->program->html;
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = deallocate;
    options.max_errors = 0;

    size_t size = strlen(OPENING) + markup.size + strlen(MAIN_SCRIPT);
    char *page = arena_alloc(size + 1);
    stpcpy(mempcpy(stpcpy(page, OPENING), markup.size ? markup.data : "", markup.size), MAIN_SCRIPT);
    GumboOutput *output = gumbo_parse_with_options(&options, page, size);
    node_insert(document, convert(run, output->root, 0), NULL);
    gumbo_destroy_output(&options, output);
    arena_free(page);
}
