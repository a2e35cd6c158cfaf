#include "loop/browser/dom/edits.h"

#include "loop/browser/dom/document.h"
#include "loop/browser/dom/mutation.h"
#include "loop/browser/dom/script_element.h"

static bool fits_document(const Node *document, const Node *node, const Node *replaced)
{
    const Node *root = document_element(document);
    int elements = root && root != replaced;
    bool is_fragment = node->type == NODE_FRAGMENT;
    for (const Node *part = is_fragment ? node->first_child : node; part;
         part = is_fragment ? part->next : NULL) {
        if (part->type == NODE_TEXT)
            return false;
        elements += part->type == NODE_ELEMENT;
    }
    return elements <= 1;
}

bool edits_are_valid(JSContext *ctx, const Node *parent, const Node *node, const Node *place, bool replaces)
{
    if (node->type == NODE_DOCTYPE || parent->type == NODE_DOCTYPE ||
        (place && place->type == NODE_DOCTYPE && node->type != NODE_COMMENT))
        run_unsupported(run_of(ctx), "An edit at the document's doctype");
    bool can_hold = !node_has_data(parent) && !node_contains(node, parent);
    if (can_hold && place && place->parent != parent)
        interface_throw_dom_exception(ctx, "NotFoundError", "The node is not a child of this node.");
    else if (!can_hold || node->type == NODE_DOCUMENT ||
             (parent->type == NODE_DOCUMENT && !fits_document(parent, node, replaces ? place : NULL)))
        interface_throw_dom_exception(ctx, "HierarchyRequestError", "The node cannot be inserted here.");
    else
        return true;
    return false;
}

typedef struct {
    Node **nodes;
    size_t count;
} Taken;

static void take(Taken *taken, Node *node)
{
    taken->nodes = arena_grow((void *)taken->nodes, taken->count, sizeof(Node *));
    taken->nodes[taken->count++] = node;
}

/* The old parent's record comes before the new one's. */
static Taken take_out(Node *node)
{
    Taken taken = {0};
    if (node && node->type == NODE_FRAGMENT) {
        mutation_begin_batch(node);
        while (node->first_child) {
            take(&taken, node->first_child);
            node_remove(node->first_child);
        }
        mutation_end_batch(node);
    } else if (node) {
        take(&taken, node);
        node_remove(node);
    }
    return taken;
}

/* Puts the nodes in the stead of the children from `first` up to `before`, with one record. */
static void splice(Node *parent, Node *first, Node *before, Taken taken)
{
    mutation_begin_batch(parent);
    while (first != before) {
        Node *next = first->next;
        node_remove(first);
        first = next;
    }
    for (size_t i = 0; i < taken.count; i++)
        node_insert(parent, taken.nodes[i], before);
    mutation_end_batch(parent);
    if (node_is_named(parent, "script"))
        script_element_changed(parent->page, parent);
    for (size_t i = 0; i < taken.count; i++)
        script_element_changed(parent->page, taken.nodes[i]);
    arena_free((void *)taken.nodes);
}

void edits_insert(Node *parent, Node *node, Node *before)
{
    before = before == node ? node->next : before;
    splice(parent, before, before, take_out(node));
}

void edits_replace(Node *child, Node *node)
{
    Node *parent = child->parent;
    if (child == node) {
        edits_insert(parent, node, node);
        return;
    }
    Taken taken = take_out(node);
    splice(parent, child, child->next, taken);
}

void edits_replace_all(Node *parent, Node *node)
{
    /* Firefox leaves out the record of the old parent. */
    if (parent->page->observers && node && node->parent != parent && node_contains(parent, node))
        run_unsupported(parent->page->run, "replaceChildren() with a deeper descendant on an observed page");
    Taken taken = {0};
    if (node && node->parent == parent)
        take(&taken, node); /* It leaves with its siblings, in the same record. */
    else
        taken = take_out(node);
    splice(parent, parent->first_child, NULL, taken);
}

void edits_replace_with_text(Node *parent, Text text)
{
    edits_replace_all(parent, text.size ? edits_new_text(parent->page->run, text) : NULL);
}

Node *edits_new_text(Run *run, Text data)
{
    return node_new(run, &TEXT_INTERFACE, NODE_TEXT, data);
}

Node *edits_new_fragment(Run *run)
{
    return node_new(run, &FRAGMENT_INTERFACE, NODE_FRAGMENT, text_of(""));
}

static Node *copy_of(const Node *node)
{
    Run *run = node->page->run;
    if (node->type == NODE_DOCUMENT)
        run_unsupported(run, "Cloning the document");
    if (node_is_named(node, "script"))
        run_unsupported(run, "Cloning a <script> element");
    Node *copy = node_new(run, node->interface, node->type, node->text);
    for (size_t i = 0; i < node->attribute_count; i++)
        node_set_attribute(copy, node->attributes[i].name, node->attributes[i].value);
    if (node->value.data)
        copy->value = (Text){arena_copy(node->value.data, node->value.size), node->value.size};
    return copy;
}

Node *edits_clone(const Node *root, bool is_deep)
{
    Node *top = copy_of(root);
    Node *copy = top;
    const Node *original = root;
    for (const Node *node = is_deep ? root->first_child : NULL; node; node = node_following(node, root)) {
        for (; original != node->parent; original = original->parent)
            copy = copy->parent;
        node_insert(copy, copy_of(node), NULL);
        copy = copy->last_child;
        original = node;
    }
    return top;
}

/* Browsers append one neighbour at a time, and report each. */
static void absorb_neighbours(Node *node)
{
    while (node->next && node->next->type == NODE_TEXT) {
        if (node->next->text.size)
            node_append_data(node, node->next->text);
        node_remove(node->next);
    }
}

void edits_normalize(Node *root)
{
    for (Node *node = root->first_child; node;) {
        bool is_text = node->type == NODE_TEXT;
        if (is_text && node->text.size)
            absorb_neighbours(node);
        Node *next = node_following(node, root);
        if (is_text && !node->text.size)
            node_remove(node);
        node = next;
    }
}
