#include "loop/browser/dom/serializer.h"

#include "loop/browser/dom/words.h"

static bool is_void(const Node *node)
{
    return node->type == NODE_ELEMENT &&
           words_list_name("area base br col embed hr img input link meta source track wbr", node->text);
}

static void add_between(Builder *markup, const char *before, Text text, const char *after)
{
    builder_add(markup, text_of(before));
    builder_add(markup, text);
    builder_add(markup, text_of(after));
}

static const char *entity_at(Text text, size_t at, bool is_attribute)
{
    switch (text.data[at]) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return is_attribute ? "&quot;" : NULL;
    case '\xc2':
        return text.data[at + 1] == '\xa0' ? "&nbsp;" : NULL;
    default:
        return NULL;
    }
}

static void add_escaped(Builder *markup, Text text, bool is_attribute)
{
    size_t start = 0;
    for (size_t at = 0; at < text.size; at++) {
        const char *entity = entity_at(text, at, is_attribute);
        if (entity) {
            add_between(markup, "", (Text){text.data + start, at - start}, entity);
            start = at + (text.data[at] == '\xc2' ? 2 : 1);
        }
    }
    builder_add(markup, (Text){text.data + start, text.size - start});
}

static void add_start_tag(Builder *markup, const Node *element)
{
    add_between(markup, "<", element->text, "");
    for (size_t i = 0; i < element->attribute_count; i++) {
        add_between(markup, " ", element->attributes[i].name, "=\"");
        add_escaped(markup, element->attributes[i].value, true);
        builder_add(markup, text_of("\""));
    }
    builder_add(markup, text_of(">"));
}

static void open_node(Builder *markup, const Node *node)
{
    if (node->type == NODE_ELEMENT)
        add_start_tag(markup, node);
    else if (node->type == NODE_COMMENT)
        add_between(markup, "<!--", node->text, "-->");
    else if (node->parent && words_list_name("script style noscript", node->parent->text))
        builder_add(markup, node->text);
    else
        add_escaped(markup, node->text, false);
}

static void close_node(Builder *markup, const Node *node)
{
    if (node->type == NODE_ELEMENT && !is_void(node))
        add_between(markup, "</", node->text, ">");
}

/* It does not recurse, as a program can nest nodes to any depth. */
void serializer_add_node(Builder *markup, const Node *root)
{
    for (const Node *node = root; node; node = node->next) {
        open_node(markup, node);
        while (node->first_child && !is_void(node))
            open_node(markup, node = node->first_child);
        close_node(markup, node);
        while (node != root && !node->next && node->parent)
            close_node(markup, node = node->parent);
        if (node == root)
            return;
    }
}

void serializer_add_children(Builder *markup, const Node *parent)
{
    for (const Node *child = is_void(parent) ? NULL : parent->first_child; child; child = child->next)
        serializer_add_node(markup, child);
}

void serializer_add_text(Builder *text, const Node *root)
{
    for (const Node *node = root; node; node = node_following(node, root))
        if (node->type == NODE_TEXT)
            builder_add(text, node->text);
}
