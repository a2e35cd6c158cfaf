#include "loop/web/listeners.h"

#include "loop/core/arena.h"
#include "loop/core/list.h"
#include "loop/core/map.h"

typedef struct {
    Listener listener;
    Link link;
    bool is_removed;
} Entry;

/* The listeners of one type. It goes with the last of them. */
typedef struct {
    Link link;
    Link entries; /* oldest first */
    Map by_key;   /* those that are not removed */
    JSAtom type;
    uint32_t walkers; /* While there is any, a removed entry keeps its place. */
} Group;

struct Listeners {
    Link groups;
    Map by_type;
};

/* An object's address is even, and not 0. */
static uint64_t key_of(const Listener *listener)
{
    return listener->is_handler ? 0 : (uintptr_t)JS_VALUE_GET_PTR(listener->callback) | listener->captures;
}

static Group *find_group(const Listeners *all, JSAtom type)
{
    return all ? map_get(&all->by_type, type) : NULL;
}

static Group *add_group(JSContext *ctx, Listeners **all, JSAtom type)
{
    if (!*all) {
        *all = arena_new(sizeof **all);
        list_init(&(*all)->groups);
    }
    Group *group = arena_new(sizeof *group);
    group->type = JS_DupAtom(ctx, type);
    list_init(&group->entries);
    list_append(&(*all)->groups, &group->link);
    map_add(&(*all)->by_type, type, group);
    return group;
}

void listeners_add(JSContext *ctx, Listeners **all, Listener listener)
{
    Group *group = find_group(*all, listener.type);
    if (!group)
        group = add_group(ctx, all, listener.type);
    Entry *entry = arena_alloc(sizeof *entry);
    *entry = (Entry){.listener = listener};
    JS_DupValue(ctx, listener.callback);
    list_append(&group->entries, &entry->link);
    map_add(&group->by_key, key_of(&listener), &entry->listener);
}

Listener *listeners_find(const Listeners *all, const Listener *wanted)
{
    const Group *group = find_group(all, wanted->type);
    return group ? map_get(&group->by_key, key_of(wanted)) : NULL;
}

bool listeners_hear(const Listeners *all, JSAtom type)
{
    const Group *group = find_group(all, type);
    return group && group->by_key.count;
}

static void free_entry(JSRuntime *runtime, Entry *entry)
{
    list_remove(&entry->link);
    JS_FreeValueRT(runtime, entry->listener.callback);
    arena_free(entry);
}

static void free_group(JSRuntime *runtime, Listeners *all, Group *group)
{
    while (!list_is_empty(&group->entries))
        free_entry(runtime, owner_of(group->entries.next, Entry, link));
    list_remove(&group->link);
    map_remove(&all->by_type, group->type);
    map_clear(&group->by_key);
    JS_FreeAtomRT(runtime, group->type);
    arena_free(group);
}

void listeners_remove(JSContext *ctx, Listeners *all, Listener *listener)
{
    Group *group = find_group(all, listener->type);
    Entry *entry = owner_of(listener, Entry, listener);
    map_remove(&group->by_key, key_of(listener));
    if (group->walkers)
        entry->is_removed = true;
    else if (group->by_key.count)
        free_entry(JS_GetRuntime(ctx), entry);
    else
        free_group(JS_GetRuntime(ctx), all, group);
}

static void sweep(JSRuntime *runtime, Listeners *all, Group *group)
{
    for (Link *link = group->entries.next; link != &group->entries;) {
        Entry *entry = owner_of(link, Entry, link);
        link = link->next;
        if (entry->is_removed)
            free_entry(runtime, entry);
    }
    if (!group->by_key.count)
        free_group(runtime, all, group);
}

void listeners_walk(JSContext *ctx, Listeners *all, JSAtom type, ListenerVisitor *visit, void *opaque)
{
    Group *group = find_group(all, type);
    if (!group)
        return;
    const Link *last = group->entries.previous;
    group->walkers++;
    list_for_each (link, &group->entries) {
        Entry *entry = owner_of(link, Entry, link);
        if ((!entry->is_removed && !visit(&entry->listener, opaque)) || link == last)
            break;
    }
    if (!--group->walkers)
        sweep(JS_GetRuntime(ctx), all, group);
}

void listeners_mark(JSRuntime *runtime, const Listeners *all, JS_MarkFunc *mark_value)
{
    if (!all)
        return;
    list_for_each (group, &all->groups)
        list_for_each (entry, &owner_of(group, Group, link)->entries)
            JS_MarkValue(runtime, owner_of(entry, Entry, link)->listener.callback, mark_value);
}

void listeners_free(JSRuntime *runtime, Listeners *all)
{
    if (!all)
        return;
    while (!list_is_empty(&all->groups))
        free_group(runtime, all, owner_of(all->groups.next, Group, link));
    map_clear(&all->by_type);
    arena_free(all);
}
