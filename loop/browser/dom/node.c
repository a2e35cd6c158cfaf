#include "loop/browser/dom/node.h"

#include "loop/browser/dom/builder.h"
#include "loop/browser/dom/ids.h"
#include "loop/browser/dom/live.h"
#include "loop/browser/dom/mutation.h"
#include "loop/browser/page.h"
#include "loop/browser/ui/activation.h"
#include "loop/browser/ui/focus.h"
#include "loop/browser/ui/handlers.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static EventTarget *parent_for_event(Run *run, EventTarget *target, JSAtom type)
{
    Node *node = (Node *)target;
    if (node->type != NODE_DOCUMENT)
        return (EventTarget *)node->parent;
    return interface_atom_is(run->ctx, type, "load") ? NULL : run->web->global;
}

static const TargetKind KIND = {
    .parent = parent_for_event, .handler_owner = handlers_owner, .activate = activation_surround};

static Text copy_of(Text text)
{
    return (Text){arena_copy(text.data, text.size), text.size};
}

static Text lower_case_copy_of(Text text)
{
    char *copy = arena_copy(text.data, text.size);
    for (size_t i = 0; i < text.size; i++)
        copy[i] = (char)tolower((unsigned char)copy[i]);
    return (Text){copy, text.size};
}

static void replace_text(Text *text, Text replacement)
{
    Text copy = copy_of(replacement);
    arena_free((void *)text->data);
    *text = copy;
}

bool node_texts_equal(Text a, Text b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

bool node_names_equal(Text a, Text b)
{
    return a.size == b.size && strncasecmp(a.data, b.data, a.size) == 0;
}

Node *node_new(Run *run, const Interface *interface, NodeType type, Text text)
{
    Node *node = event_target_new(run, interface_prototype(run, interface), &KIND, sizeof *node);
    node->interface = interface;
    node->type = type;
    node->page = page_of(run);
    node->is_connected = type == NODE_DOCUMENT;
    node->text = type == NODE_ELEMENT ? lower_case_copy_of(text) : copy_of(text);
    return node;
}

Node *node_of(JSContext *ctx, JSValueConst value, const Interface *interface)
{
    EventTarget *target = event_target_of(run_of(ctx), value);
    Node *node = target && target->kind == &KIND ? (Node *)target : NULL;
    return node && interface_inherits(node->interface, interface) ? node : NULL;
}

JSValue node_value(JSContext *ctx, const Node *node)
{
    return node ? JS_DupValue(ctx, node->target.object) : JS_NULL;
}

static void note_move(Node *root, int change)
{
    Run *run = root->page->run;
    live_note_subtree(run, root, change);
    for (Node *node = root->parent->is_connected ? root : NULL; node; node = node_following(node, root)) {
        node->is_connected = change > 0;
        ids_note(run, node, change);
    }
}

void node_insert(Node *parent, Node *child, Node *before)
{
    before = before == child ? child->next : before;
    node_remove(child);
    child->parent = parent;
    child->next = before;
    child->previous = before ? before->previous : parent->last_child;
    *(child->previous ? &child->previous->next : &parent->first_child) = child;
    *(before ? &before->previous : &parent->last_child) = child;
    note_move(child, 1);
    mutation_child_added(child);
}

void node_remove(Node *node)
{
    if (!node->parent)
        return;
    focus_note_removal(node);
    mutation_child_removed(node);
    note_move(node, -1);
    *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
    node->parent = node->previous = node->next = NULL;
}

void node_set_data(Node *node, Text data)
{
    mutation_data(node);
    replace_text(&node->text, data);
}

void node_append_data(Node *node, Text more)
{
    mutation_data(node);
    Builder data = {(char *)node->text.data, node->text.size};
    builder_add(&data, more);
    builder_add(&data, (Text){"", 1});
    node->text = (Text){data.data, data.size - 1};
}

bool node_has_data(const Node *node)
{
    return node->type == NODE_TEXT || node->type == NODE_COMMENT;
}

static Attribute *find_attribute(const Node *element, Text name)
{
    for (size_t i = 0; i < element->attribute_count; i++)
        if (node_names_equal(element->attributes[i].name, name))
            return &element->attributes[i];
    return NULL;
}

static void put_attribute(Node *element, Text name, Text value)
{
    Attribute *attribute = find_attribute(element, name);
    if (attribute) {
        mutation_attribute(element, attribute->name, &attribute->value);
        replace_text(&attribute->value, value);
    } else {
        element->attributes = arena_grow(element->attributes, element->attribute_count, sizeof(Attribute));
        attribute = &element->attributes[element->attribute_count++];
        *attribute = (Attribute){lower_case_copy_of(name), copy_of(value)};
        mutation_attribute(element, attribute->name, NULL);
    }
    handlers_attribute_changed(element, attribute->name, &attribute->value);
}

static void drop_attribute(Node *element, Text name)
{
    Attribute *attribute = find_attribute(element, name);
    if (!attribute)
        return;
    mutation_attribute(element, attribute->name, &attribute->value);
    handlers_attribute_changed(element, attribute->name, NULL);
    arena_free((void *)attribute->name.data);
    arena_free((void *)attribute->value.data);
    const Attribute *last = &element->attributes[--element->attribute_count];
    memmove(attribute, attribute + 1, (size_t)(last - attribute) * sizeof *attribute);
}

/* `value` is NULL to remove it. */
static void change_attribute(Node *element, Text name, const Text *value)
{
    Run *run = element->page->run;
    bool is_indexed = element->is_connected && node_names_equal(name, text_of("id"));
    if (node_names_equal(name, text_of("class")))
        live_note_classes(run, element, value ? *value : text_of(""));
    if (is_indexed)
        ids_note(run, element, -1);
    if (value)
        put_attribute(element, name, *value);
    else
        drop_attribute(element, name);
    if (is_indexed)
        ids_note(run, element, 1);
}

void node_set_attribute(Node *element, Text name, Text value)
{
    if (element->value.data && node_names_equal(name, text_of("type")))
        run_unsupported(element->page->run, "Changing the type of an <input> whose value was set");
    change_attribute(element, name, &value);
}

void node_remove_attribute(Node *element, Text name)
{
    change_attribute(element, name, NULL);
}

const Text *node_attribute(const Node *element, Text name)
{
    const Attribute *attribute = find_attribute(element, name);
    return attribute ? &attribute->value : NULL;
}

bool node_has(const Node *element, const char *attribute)
{
    return find_attribute(element, text_of(attribute)) != NULL;
}

bool node_is_named(const Node *node, const char *name)
{
    return node->type == NODE_ELEMENT && text_equals(node->text, name);
}

bool node_contains(const Node *ancestor, const Node *node)
{
    if (!ancestor->first_child)
        return node == ancestor;
    while (node && node != ancestor)
        node = node->parent;
    return node != NULL;
}

Node *node_root(const Node *node)
{
    while (node->parent)
        node = node->parent;
    return (Node *)node;
}

Node *node_following(const Node *node, const Node *root)
{
    if (node->first_child)
        return node->first_child;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}
