/* The arena under AddressSanitizer: a list of system blocks, so that each one has its red zones. */
#include "loop/core/arena.h"

#ifdef __SANITIZE_ADDRESS__

#include "loop/core/list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    _Alignas(16) Link link;
    size_t size;
} Block;

const bool ARENA_HAS_IMAGES = false;

static Link blocks = {&blocks, &blocks};
static size_t used;
static size_t limit;
static void (*on_exhausted)(void);

void *arena_alloc(size_t size)
{
    if (size > limit || used + size > limit)
        on_exhausted();
    Block *block = malloc(sizeof(Block) + size);
    if (!block)
        abort();
    block->size = size;
    used += size;
    list_append(&blocks, &block->link);
    return block + 1;
}

void *arena_resize(void *memory, size_t size)
{
    size_t old_size = arena_block_size(memory);
    void *moved = arena_alloc(size);
    if (memory)
        memcpy(moved, memory, old_size < size ? old_size : size);
    arena_free(memory);
    return moved;
}

void arena_free(void *memory)
{
    if (!memory)
        return;
    Block *block = (Block *)memory - 1;
    used -= block->size;
    list_remove(&block->link);
    free(block);
}

size_t arena_block_size(const void *memory)
{
    return memory ? ((const Block *)memory - 1)->size : 0;
}

void arena_limit(size_t size, void (*exhausted)(void))
{
    limit = size;
    on_exhausted = exhausted;
}

void arena_shrink(void)
{
    arena_clear();
}

void arena_clear(void)
{
    while (!list_is_empty(&blocks))
        arena_free(owner_of(blocks.next, Block, link) + 1);
    arena_limit(SIZE_MAX / 2, abort);
}

size_t arena_size(void)
{
    return used;
}

void arena_save(ArenaImage *image)
{
    abort();
}

void arena_restore(const ArenaImage *image)
{
    abort();
}

#endif
