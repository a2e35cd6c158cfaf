#include "loop/browser/dom/ids.h"

#include "loop/browser/page.h"

typedef struct {
    int count;
    Node *first; /* NULL while it has to be searched for */
} Holders;

void ids_note(Run *run, Node *node, int change)
{
    const Text *id = node_attribute(node, text_of("id"));
    if (!id || !id->size)
        return;
    Map *ids = &page_of(run)->ids;
    JSAtom key = JS_NewAtomLen(run->ctx, id->data, id->size);
    Holders *holders = map_get(ids, key);
    if (!holders)
        map_add(ids, JS_DupAtom(run->ctx, key), holders = arena_new(sizeof *holders));
    holders->count += change;
    holders->first = change > 0 && holders->count == 1 ? node : NULL;
    if (!holders->count) {
        arena_free(map_remove(ids, key));
        JS_FreeAtom(run->ctx, key);
    }
    JS_FreeAtom(run->ctx, key);
}

static Node *search(Node *root, Text id)
{
    for (Node *node = root; node && id.size; node = node_following(node, root)) {
        const Text *value = node_attribute(node, text_of("id"));
        if (value && node_texts_equal(*value, id))
            return node;
    }
    return NULL;
}

Node *ids_find(Run *run, Text id)
{
    Page *page = page_of(run);
    JSAtom key = JS_NewAtomLen(run->ctx, id.data, id.size);
    Holders *holders = map_get(&page->ids, key);
    JS_FreeAtom(run->ctx, key);
    if (!holders)
        return NULL;
    if (!holders->first)
        holders->first = search(page->document, id);
    return holders->first;
}

Node *ids_find_in_tree(const Node *member, Text id)
{
    return member->is_connected ? ids_find(member->page->run, id) : search(node_root(member), id);
}
