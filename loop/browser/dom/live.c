#include "loop/browser/dom/live.h"

#include "loop/browser/dom/words.h"
#include "loop/browser/page.h"

#include <stdlib.h>

static bool is_deep(const Live *live)
{
    return live->kind >= LIVE_BY_TAG;
}

static bool has_classes(Text classes, Text wanted)
{
    Text word = words_take(&wanted);
    if (!word.size)
        return false;
    while (word.size && words_include(classes, word))
        word = words_take(&wanted);
    return !word.size;
}

static bool holds(const Live *live, const Node *node)
{
    if (node->type != NODE_ELEMENT || !is_deep(live))
        return node->type == NODE_ELEMENT || live->kind == LIVE_CHILD_NODES;
    if (live->kind == LIVE_BY_TAG)
        return text_equals(live->name, "*") || node_names_equal(node->text, live->name);
    const Text *classes = node_attribute(node, text_of("class"));
    return classes && has_classes(*classes, live->name);
}

static Node *last_under(const Live *live, Node *node)
{
    while (is_deep(live) && node->last_child)
        node = node->last_child;
    return node;
}

/* The root stands for the place before the first item and after the last. */
static Node *step(const Live *live, Node *node, bool is_forward)
{
    if (node == live->root)
        return is_forward ? node->first_child : last_under(live, node->last_child);
    if (is_forward)
        return is_deep(live) ? node_following(node, live->root) : node->next;
    return node->previous ? last_under(live, node->previous) : node->parent;
}

Live *live_of(Run *run, Node *root, LiveKind kind, Text name)
{
    for (Live *live = root->lives; live; live = live->next)
        if (live->kind == kind && node_texts_equal(live->name, name))
            return live;
    Live *live = arena_alloc(sizeof *live);
    Text kept = {arena_copy(name.data, name.size), name.size};
    *live = (Live){.next = root->lives, .root = root, .kind = kind, .name = kept, .object = JS_UNDEFINED};
    root->lives = live;
    page_of(run)->has_deep_lives |= is_deep(live);
    for (Node *node = root->first_child; node; node = step(live, node, true))
        live->length += holds(live, node);
    return live;
}

Node *live_item(Live *live, uint32_t index)
{
    int64_t at = index <= live->length / 2 ? -1 : (int64_t)live->length;
    Node *node = live->root;
    if (live->cursor && llabs((int64_t)live->cursor_index - index) <= llabs(at - index)) {
        at = (int64_t)live->cursor_index - (index >= live->cursor_index && !holds(live, live->cursor));
        node = live->cursor;
    }
    while (at != index) {
        node = step(live, node, at < index);
        if (holds(live, node))
            at += at < index ? 1 : -1;
    }
    live->cursor_index = index;
    return live->cursor = node;
}

/* One child that comes or goes beside the cursor, or at the end, leaves its place known. */
static void note_child(Live *live, const Node *node, int change)
{
    live->length += (uint32_t)change;
    if (!live->cursor || (live->cursor != node && (!node->next || node->previous == live->cursor)))
        return;
    if (live->cursor == node && node->next && holds(live, node->next))
        live->cursor = node->next;
    else if (node->next == live->cursor)
        live->cursor_index += (uint32_t)change;
    else
        live->cursor = NULL;
}

static void note_descendants(Live *live, const Node *top, int change)
{
    for (const Node *node = top; node; node = node_following(node, top)) {
        bool is_item = holds(live, node);
        live->length += is_item ? (uint32_t)change : 0;
        if (is_item || node == live->cursor)
            live->cursor = NULL;
    }
}

void live_note_subtree(Run *run, const Node *node, int change)
{
    for (Live *live = node->parent->lives; live; live = live->next)
        if (!is_deep(live) && holds(live, node))
            note_child(live, node, change);
    if (!page_of(run)->has_deep_lives || node->type != NODE_ELEMENT)
        return;
    for (const Node *root = node->parent; root; root = root->parent)
        for (Live *live = root->lives; live; live = live->next)
            if (is_deep(live))
                note_descendants(live, node, change);
}

static void note_classes(Live *live, const Node *element, Text classes)
{
    int change = has_classes(classes, live->name) - holds(live, element);
    live->length += (uint32_t)change;
    if (change && element != live->cursor)
        live->cursor = NULL;
}

void live_note_classes(Run *run, const Node *element, Text classes)
{
    for (const Node *root = element->parent; root && page_of(run)->has_deep_lives; root = root->parent)
        for (Live *live = root->lives; live; live = live->next)
            if (live->kind == LIVE_BY_CLASS)
                note_classes(live, element, classes);
}
