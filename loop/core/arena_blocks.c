/* Conveniences over either kind of arena. */
#include "loop/core/arena.h"

#include <string.h>

void *arena_new(size_t size)
{
    return memset(arena_alloc(size), 0, size);
}

char *arena_copy(const char *bytes, size_t size)
{
    char *copy = arena_alloc(size + 1);
    if (size)
        memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

void *arena_grow(void *items, size_t count, size_t item_size)
{
    if ((count + 1) * item_size <= arena_block_size(items))
        return items;
    return arena_resize(items, (count < 4 ? 8 : 2 * count) * item_size);
}
