#include "loop/browser/dom/live.h"

#include "loop/browser/dom/words.h"
#include "loop/browser/page.h"

#include <stdlib.h>

/* How far from a change the cursor is looked for. */
enum { CURSOR_REACH = 16 };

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

/* Items come or go among the nodes from `first` to `last`, which leave out the cursor. It keeps its place if
 * it, or an end of the list, is near enough to tell on which side they lie. */
static void shift_cursor(Live *live, Node *first, Node *last, int change)
{
    for (int distance = 0; live->cursor && distance < CURSOR_REACH; distance++) {
        first = step(live, first, false);
        last = step(live, last, true);
        if (!last || first == live->cursor)
            return;
        if (first == live->root || last == live->cursor) {
            live->cursor_index += (uint32_t)change;
            return;
        }
    }
    live->cursor = NULL;
}

/* The subtree that holds the cursor is about to go, with `passed` items before the cursor. */
static void pull_cursor_back(Live *live, Node *top, uint32_t passed)
{
    Node *before = step(live, top, false);
    live->cursor = before == live->root ? NULL : before;
    live->cursor_index -= passed + (live->cursor && holds(live, before));
}

static void note_subtree(Live *live, Node *top, int change)
{
    int count = 0;
    bool had_cursor = false;
    for (const Node *node = top; node; node = is_deep(live) ? node_following(node, top) : NULL) {
        if (node == live->cursor) {
            pull_cursor_back(live, top, (uint32_t)count);
            had_cursor = true;
        }
        count += holds(live, node);
    }
    live->length += (uint32_t)(change * count);
    if (count && !had_cursor)
        shift_cursor(live, top, last_under(live, top), change * count);
}

void live_note_subtree(Run *run, Node *node, int change)
{
    for (Node *root = node->parent; root; root = page_of(run)->has_deep_lives ? root->parent : NULL)
        for (Live *live = root->lives; live; live = live->next)
            if (is_deep(live) || root == node->parent)
                note_subtree(live, node, change);
}

static void note_classes(Live *live, Node *element, Text classes)
{
    int change = has_classes(classes, live->name) - holds(live, element);
    live->length += (uint32_t)change;
    if (change && element != live->cursor)
        shift_cursor(live, element, element, change);
}

void live_note_classes(Run *run, Node *element, Text classes)
{
    for (const Node *root = element->parent; root && page_of(run)->has_deep_lives; root = root->parent)
        for (Live *live = root->lives; live; live = live->next)
            if (live->kind == LIVE_BY_CLASS)
                note_classes(live, element, classes);
}
