#include "loop/browser/dom/mutation.h"

#include "loop/browser/dom/observers.h"

static bool is_watched(const Node *node)
{
    return node->watch && !list_is_empty(&node->watch->registrations);
}

/* Remembered, so that a deep tree is not climbed for every change. */
static Node *watched_ancestor(Node *node)
{
    uint64_t epoch = node->page->observers->epoch + 1;
    Node *top = node;
    while (observers_watch_of(top)->epoch != epoch && top->parent && !is_watched(top->parent))
        top = top->parent;
    Node *found = top->watch->epoch == epoch ? top->watch->watched_ancestor : top->parent;
    for (Node *step = node; step != top->parent; step = step->parent) {
        step->watch->watched_ancestor = found;
        step->watch->epoch = epoch;
    }
    return found;
}

static void forget_ancestors(Node *moved)
{
    moved->page->observers->epoch += moved->first_child != NULL;
    if (moved->watch)
        moved->watch->epoch = 0;
}

static bool matches(JSContext *ctx, const Interest *interest, const Change *change)
{
    if (!(interest->types & 1U << change->type))
        return false;
    if (change->type != CHANGE_ATTRIBUTE || JS_IsUndefined(interest->filter))
        return true;
    JSAtom name = JS_NewAtomLen(ctx, change->attribute.data, change->attribute.size);
    bool is_listed = JS_HasProperty(ctx, interest->filter, name) > 0;
    JS_FreeAtom(ctx, name);
    return is_listed;
}

/* Appends to a chain of observers, and returns its new end. */
static Observer **add_interested(Observer **end, Node *node, const Change *change)
{
    list_for_each (link, &observers_watch_of(node)->registrations) {
        const Registration *registration = owner_of(link, Registration, in_node);
        const Interest *interest = &registration->source->interest;
        Observer *observer = registration->observer;
        if ((node != change->target && !interest->has_subtree) ||
            !matches(node->page->run->ctx, interest, change))
            continue;
        observer->wants_old_value |= (interest->old_values & 1U << change->type) != 0;
        if (!observer->is_interested) {
            observer->is_interested = true;
            *end = observer;
            end = &observer->next_interested;
        }
    }
    return end;
}

static void report(const Change *change)
{
    Page *page = change->target->page;
    Observer *first;
    Observer **end = &first;
    for (Node *node = change->target; node; node = watched_ancestor(node))
        end = add_interested(end, node, change);
    *end = NULL;
    for (Observer *observer = first; observer; observer = observer->next_interested) {
        observers_queue(page, observer, mutation_record_new(page->run, change, observer->wants_old_value));
        observer->is_interested = observer->wants_old_value = false;
    }
}

static void report_child(Node *child, bool is_added)
{
    Change single = {CHANGE_CHILDREN, child->parent, .previous = child->previous};
    Change *batch = observers_watch_of(child->parent)->batch;
    Change *change = batch ? batch : &single;
    ChangedNodes *changed = is_added ? &change->added : &change->removed;
    if (!change->added.count && !change->removed.count)
        change->previous = child->previous;
    change->next = child->next;
    changed->nodes = batch ? arena_grow(changed->nodes, changed->count, sizeof(Node *)) : &child;
    changed->nodes[changed->count++] = child;
    if (!batch)
        report(change);
}

void mutation_child_added(Node *child)
{
    if (!child->page->observers)
        return;
    forget_ancestors(child);
    report_child(child, true);
}

void mutation_child_removed(Node *child)
{
    if (!child->page->observers)
        return;
    report_child(child, false);
    for (Node *node = child->parent; node; node = watched_ancestor(node))
        list_for_each (link, &observers_watch_of(node)->registrations) {
            Registration *registration = owner_of(link, Registration, in_node);
            if (registration->source->interest.has_subtree)
                observers_add_transient(registration, child);
        }
    forget_ancestors(child);
}

void mutation_attribute(Node *element, Text name, const Text *old_value)
{
    if (element->page->observers)
        report(&(Change){CHANGE_ATTRIBUTE, element, .attribute = name, .old_value = old_value});
}

void mutation_data(Node *node)
{
    if (node->page->observers)
        report(&(Change){CHANGE_DATA, node, .old_value = &node->text});
}

void mutation_begin_batch(Node *parent)
{
    if (!parent->page->observers || observers_watch_of(parent)->batch_depth++)
        return;
    parent->watch->batch = arena_alloc(sizeof(Change));
    *parent->watch->batch = (Change){CHANGE_CHILDREN, .target = parent};
}

void mutation_end_batch(Node *parent)
{
    if (!parent->page->observers || --parent->watch->batch_depth)
        return;
    Change *batch = parent->watch->batch;
    parent->watch->batch = NULL;
    if (batch->added.count || batch->removed.count)
        report(batch);
    arena_free(batch->added.nodes);
    arena_free(batch->removed.nodes);
    arena_free(batch);
}
