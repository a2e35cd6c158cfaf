#include "loop/browser/dom/parser.h"

#include "loop/browser/dom/edits.h"
#include "loop/browser/dom/html_element.h"
#include "loop/web/dispatch.h"

#include <gumbo.h>
#include <string.h>
#include <strings.h>

#define OPENING "<!doctype html><body>"
#define MAIN_SCRIPT "<script></script>"

/* Browsers flatten what lies deeper. */
enum { DEEPEST = 512 };

/* An element whose end has not been reached. */
typedef struct {
    const GumboVector *children;
    unsigned next;
    Node *node;
} Open;

struct Parser {
    Run *run;
    char *markup;
    size_t opening_size;
    size_t main_offset; /* SIZE_MAX if the page is all `html` */
    GumboOutput *output;
    size_t scripts_left;
    Open *open;
    size_t depth;
};

static void *allocate(void *opaque, size_t size)
{
    return arena_alloc(size);
}

static void deallocate(void *opaque, void *block)
{
    arena_free(block);
}

static const GumboOptions OPTIONS = {
    .allocator = allocate, .deallocator = deallocate, .tab_stop = 1, .fragment_context = GUMBO_TAG_LAST};

static const char *skip_comments(const char *at)
{
    for (const char *end;; at = end + 1) {
        at += strspn(at, " \t\n\f\r");
        end = strncmp(at, "<!--", 4) == 0 ? strstr(at, "-->") : strncmp(at, "<?", 2) == 0 ? at : NULL;
        if (!end || !(end = strchr(end, '>')))
            return at;
    }
}

static bool is_whole_page(Text html)
{
    static const char *const FIRST[] = {"<!doctype", "<html", "<head", "<body", "<meta", "<title"};
    const char *at = skip_comments(html.size ? html.data : "");
    for (size_t i = 0; i < COUNT_OF(FIRST); i++)
        if (strncasecmp(at, FIRST[i], strlen(FIRST[i])) == 0 && strchr("> \t\n\f\r", at[strlen(FIRST[i])]))
            return true;
    return false;
}

static void refuse_depth(Run *run, int depth)
{
    if (depth > DEEPEST)
        run_unsupported(run, "Markup that is nested more than 512 deep");
}

/* Returns whether the program's own script is among them. */
static bool count_scripts(Parser *parser, const GumboNode *parsed, int depth)
{
    refuse_depth(parser->run, depth);
    if (parsed->type != GUMBO_NODE_ELEMENT)
        return false;
    const GumboElement *element = &parsed->v.element;
    bool has_main = element->tag == GUMBO_TAG_SCRIPT && element->start_pos.offset == parser->main_offset;
    parser->scripts_left += element->tag == GUMBO_TAG_SCRIPT;
    for (unsigned i = 0; i < element->children.length; i++)
        has_main |= count_scripts(parser, element->children.data[i], depth + 1);
    return has_main;
}

static void open_node(Parser *parser, Node *node, const GumboVector *children)
{
    parser->open = arena_grow(parser->open, parser->depth, sizeof(Open));
    parser->open[parser->depth++] = (Open){children, 0, node};
}

Parser *parser_new(Run *run, Node *document)
{
    Text html = run->program->html;
    const char *opening = is_whole_page(html) ? "" : OPENING;
    bool has_main = run->program->source.size || !html.size;
    Parser *parser = arena_alloc(sizeof *parser);
    *parser = (Parser){.run = run,
                       .markup = arena_alloc(sizeof OPENING + html.size + sizeof MAIN_SCRIPT),
                       .opening_size = strlen(opening),
                       .main_offset = has_main ? strlen(opening) + html.size : SIZE_MAX};
    char *end = mempcpy(stpcpy(parser->markup, opening), html.size ? html.data : "", html.size);
    end = stpcpy(end, has_main ? MAIN_SCRIPT : "");
    parser->output = gumbo_parse_with_options(&OPTIONS, parser->markup, (size_t)(end - parser->markup));
    if (count_scripts(parser, parser->output->root, 0) != has_main)
        run_unsupported(run, "Markup that leaves a tag or a comment open before the program's script");
    const GumboDocument *parsed = &parser->output->document->v.document;
    if (parsed->has_doctype)
        node_insert(document, node_new(run, &DOCTYPE_INTERFACE, NODE_DOCTYPE, text_of(parsed->name)), NULL);
    open_node(parser, document, &parsed->children);
    return parser;
}

bool parser_has_scripts(const Parser *parser)
{
    return parser->scripts_left > 0;
}

static Text tag_of(const GumboElement *element)
{
    if (element->tag != GUMBO_TAG_UNKNOWN)
        return text_of(gumbo_normalized_tagname(element->tag));
    GumboStringPiece tag = element->original_tag;
    gumbo_tag_from_original_text(&tag);
    return (Text){tag.data, tag.length};
}

static Node *convert(Run *run, const GumboNode *parsed)
{
    if (parsed->type == GUMBO_NODE_COMMENT)
        return node_new(run, &COMMENT_INTERFACE, NODE_COMMENT, text_of(parsed->v.text.text));
    if (parsed->type != GUMBO_NODE_ELEMENT && parsed->type != GUMBO_NODE_TEMPLATE)
        return node_new(run, &TEXT_INTERFACE, NODE_TEXT, text_of(parsed->v.text.text));
    const GumboElement *source = &parsed->v.element;
    Node *element = html_new_element(run, tag_of(source));
    for (unsigned i = 0; i < source->attributes.length; i++) {
        const GumboAttribute *attribute = source->attributes.data[i];
        html_set_attribute(run, element, text_of(attribute->name), text_of(attribute->value));
    }
    return element;
}

static ParserStop finish_script(Parser *parser, const GumboElement *source, Node *element)
{
    Run *run = parser->run;
    parser->scripts_left--;
    if (source->start_pos.offset == parser->main_offset) {
        node_insert(element, node_new(run, &TEXT_INTERFACE, NODE_TEXT, run->program->source), NULL);
        return (ParserStop){.kind = STOP_MAIN_SCRIPT, .element = element};
    }
    if (!source->original_end_tag.length)
        run_unsupported(run, "A <script> element without its end tag");
    if (!source->children.length)
        return (ParserStop){.kind = STOP_SCRIPT, .element = element};
    const GumboNode *text = source->children.data[0];
    GumboSourcePosition start = text->v.text.start_pos;
    node_insert(element, convert(run, text), NULL);
    uint32_t column = start.column - (start.line == 1 ? (uint32_t)parser->opening_size : 0);
    return (ParserStop){STOP_SCRIPT, element, {start.line, column, POSITION_IN_HTML}};
}

/* No style is computed and nothing is preloaded, so the events of those elements have no known moment. */
static bool loads_style_sheet(Run *run, Node *element)
{
    bool is_link = node_is_named(element, "link");
    if ((is_link || node_is_named(element, "style")) && (dispatch_is_heard(run, &element->target, "load") ||
                                                         dispatch_is_heard(run, &element->target, "error")))
        run_unsupported(run, "The load and error events of <link> and <style>");
    const Text *relation = is_link ? node_attribute(element, text_of("rel")) : NULL;
    return relation && node_names_equal(*relation, text_of("stylesheet")) &&
           node_attribute(element, text_of("href"));
}

/* Gives STOP_END if there is nothing to stop for. */
static ParserStop add_node(Parser *parser, Node *parent, const GumboNode *parsed)
{
    Node *node = convert(parser->run, parsed);
    node_insert(parent, node, NULL);
    if (node->type != NODE_ELEMENT)
        return (ParserStop){.kind = STOP_END};
    if (parsed->v.element.tag == GUMBO_TAG_SCRIPT)
        return finish_script(parser, &parsed->v.element, node);
    open_node(parser, node, &parsed->v.element.children);
    return (ParserStop){.kind = loads_style_sheet(parser->run, node) ? STOP_STYLE_SHEET : STOP_END,
                        .element = node};
}

ParserStop parser_advance(Parser *parser)
{
    while (parser->depth) {
        Open *open = &parser->open[parser->depth - 1];
        if (open->next == open->children->length) {
            parser->depth--;
            continue;
        }
        ParserStop stop = add_node(parser, open->node, open->children->data[open->next++]);
        if (stop.kind != STOP_END)
            return stop;
    }
    gumbo_destroy_output(&OPTIONS, parser->output);
    arena_free(parser->markup);
    return (ParserStop){.kind = STOP_END};
}

static Node *with_children(Run *run, Node *parent, const GumboNode *parsed, int depth)
{
    refuse_depth(run, depth);
    for (unsigned i = 0; parsed->type == GUMBO_NODE_ELEMENT && i < parsed->v.element.children.length; i++) {
        const GumboNode *child = parsed->v.element.children.data[i];
        node_insert(parent, with_children(run, convert(run, child), child, depth + 1), NULL);
    }
    return parent;
}

Node *parser_build_fragment(Run *run, Text context, Text markup)
{
    GumboOptions options = OPTIONS;
    options.fragment_context = gumbo_tagn_enum(context.data, (unsigned)context.size);
    GumboOutput *output = gumbo_parse_with_options(&options, markup.data, markup.size);
    Node *fragment = with_children(run, edits_new_fragment(run), output->root, 0);
    gumbo_destroy_output(&options, output);
    return fragment;
}
