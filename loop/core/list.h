/* Doubly linked lists whose nodes live inside their owners. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A list's head, or a node. A zeroed node is in no list; a head needs list_init. */
typedef struct Link {
    struct Link *next;
    struct Link *previous;
} Link;

#define owner_of(link, Type, member) ((Type *)((char *)(link)-offsetof(Type, member)))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `link` is declared here. */
#define list_for_each(link, list) for (Link *link = (list)->next; link != (list); link = link->next)

static inline void list_init(Link *list)
{
    list->next = list->previous = list;
}

static inline bool list_is_empty(const Link *list)
{
    return list->next == list;
}

static inline bool link_is_listed(const Link *link)
{
    return link->next != NULL;
}

static inline size_t list_length(const Link *list)
{
    size_t length = 0;
    list_for_each (link, list)
        length++;
    return length;
}

/* Given a node in place of the head, inserts before that node. */
static inline void list_append(Link *list, Link *link)
{
    link->next = list;
    link->previous = list->previous;
    list->previous->next = link;
    list->previous = link;
}

/* Does nothing to a node that is in no list. */
static inline void list_remove(Link *link)
{
    if (!link_is_listed(link))
        return;
    link->previous->next = link->next;
    link->next->previous = link->previous;
    link->next = link->previous = NULL;
}

/* Removes and returns the first node, or NULL. */
static inline Link *list_shift(Link *list)
{
    Link *first = list->next;
    if (first == list)
        return NULL;
    list_remove(first);
    return first;
}

/* Moves every node of `from` to the end of `to`. */
static inline void list_move(Link *to, Link *from)
{
    if (list_is_empty(from))
        return;
    from->next->previous = to->previous;
    from->previous->next = to;
    to->previous->next = from->next;
    to->previous = from->previous;
    list_init(from);
}
