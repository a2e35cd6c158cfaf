/* The arena as one region at a fixed address: boundary tags, bins of free blocks, and a moving top. */
#include "loop/core/arena.h"

#ifndef __SANITIZE_ADDRESS__

#include "loop/core/list.h"
#include "loop/loop.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

typedef struct {
    size_t previous_size; /* 0 for the first block */
    size_t size : 63;     /* with this header */
    size_t is_free : 1;
} Block;

enum { ALIGNMENT = 16, SMALLEST = sizeof(Block) + sizeof(Link), BIN_COUNT = 64 };
enum { SMALL_PAGES = 1 << 20, KEPT_RESIDENT = 4 << 20 };

/* It stands at the start of the region, so an image holds the allocator's state too. */
typedef struct {
    Block *top; /* the header of the block that would come next */
    uint64_t filled_bins;
    Link bins[BIN_COUNT];
} Heap;

/* The margin is for the report of a run that has used up its limit. */
#define REGION_SIZE ((size_t)(MAX_MEMORY_MB + 64) << 20)

const bool ARENA_HAS_IMAGES = true;

static Heap *heap;
static size_t limit;
static size_t high_water;
static void (*on_exhausted)(void);

static Block *block_of(const void *memory)
{
    return (Block *)memory - 1;
}

static Block *next_of(Block *block)
{
    return (Block *)((char *)block + block->size);
}

/* Two bins for each power of two. */
static int bin_of(size_t size)
{
    int power = 63 - __builtin_clzl(size);
    return 2 * (power - 5) + (int)((size >> (power - 1)) & 1);
}

static void set_size(Block *block, size_t size)
{
    block->size = size;
    next_of(block)->previous_size = size;
}

static void unbin(Block *block)
{
    int bin = bin_of(block->size);
    list_remove((Link *)(block + 1));
    if (list_is_empty(&heap->bins[bin]))
        heap->filled_bins &= ~(1ULL << bin);
    block->is_free = false;
}

static void release(Block *block)
{
    Block *previous = (Block *)((char *)block - block->previous_size);
    if (previous != block && previous->is_free) {
        unbin(previous);
        set_size(previous, previous->size + block->size);
        block = previous;
    }
    Block *next = next_of(block);
    if (next == heap->top) {
        heap->top = block;
        return;
    }
    if (next->is_free) {
        unbin(next);
        set_size(block, block->size + next->size);
    }
    int bin = bin_of(block->size);
    block->is_free = true;
    list_append(heap->bins[bin].next, (Link *)(block + 1));
    heap->filled_bins |= 1ULL << bin;
}

static void trim(Block *block, size_t size)
{
    size_t spare = block->size - size;
    if (spare < SMALLEST)
        return;
    set_size(block, size);
    Block *rest = next_of(block);
    rest->is_free = false;
    set_size(rest, spare);
    release(rest);
}

static void extend_at_top(Block *block, size_t size)
{
    size_t end = (size_t)((char *)block - (char *)heap) + size + sizeof(Block);
    if (end > limit)
        on_exhausted();
    if (end > high_water)
        high_water = end;
    block->is_free = false;
    set_size(block, size);
    heap->top = next_of(block);
}

static Block *find_free(size_t size)
{
    int bin = bin_of(size);
    if (heap->filled_bins >> bin & 1 && block_of(heap->bins[bin].next)->size >= size)
        return block_of(heap->bins[bin].next);
    uint64_t larger = heap->filled_bins >> bin >> 1;
    return larger ? block_of(heap->bins[bin + 1 + __builtin_ctzl(larger)].next) : NULL;
}

static size_t padded(size_t size)
{
    if (size > limit)
        on_exhausted();
    size = (size + sizeof(Block) + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    return size < SMALLEST ? SMALLEST : size;
}

void *arena_alloc(size_t size)
{
    size = padded(size);
    Block *block = find_free(size);
    if (block) {
        unbin(block);
        trim(block, size);
    } else {
        block = heap->top;
        extend_at_top(block, size);
    }
    return block + 1;
}

void *arena_resize(void *memory, size_t size)
{
    if (!memory)
        return arena_alloc(size);
    Block *block = block_of(memory);
    size_t needed = padded(size);
    if (needed <= block->size) {
        trim(block, needed);
        return memory;
    }
    if (next_of(block) == heap->top) {
        extend_at_top(block, needed);
        return memory;
    }
    void *moved = memcpy(arena_alloc(size), memory, arena_block_size(memory));
    release(block);
    return moved;
}

void arena_free(void *memory)
{
    if (memory)
        release(block_of(memory));
}

size_t arena_block_size(const void *memory)
{
    return memory ? block_of(memory)->size - sizeof(Block) : 0;
}

void arena_limit(size_t size, void (*exhausted)(void))
{
    limit = size < REGION_SIZE ? size : REGION_SIZE;
    on_exhausted = exhausted;
}

void arena_shrink(void)
{
    if (high_water > KEPT_RESIDENT)
        madvise((char *)heap + KEPT_RESIDENT, high_water - KEPT_RESIDENT, MADV_DONTNEED);
    high_water = 0;
}

/* A large run would spend much of its time on page faults, so beyond its start the region has huge pages.
 */
static Heap *map_region(void)
{
    char *region =
        mmap(NULL, REGION_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (region == MAP_FAILED)
        abort();
    madvise(region + SMALL_PAGES, REGION_SIZE - SMALL_PAGES, MADV_HUGEPAGE);
    return (Heap *)region;
}

void arena_clear(void)
{
    if (!heap)
        heap = map_region();
    arena_limit(REGION_SIZE, abort);
    heap->top = (Block *)(heap + 1);
    heap->top->previous_size = 0;
    heap->filled_bins = 0;
    for (int bin = 0; bin < BIN_COUNT; bin++)
        list_init(&heap->bins[bin]);
}

size_t arena_size(void)
{
    return (size_t)((char *)(heap->top + 1) - (char *)heap);
}

void arena_save(ArenaImage *image)
{
    image->size = arena_size();
    image->bytes = realloc(image->bytes, image->size);
    if (!image->bytes)
        abort();
    memcpy(image->bytes, heap, image->size);
}

void arena_restore(const ArenaImage *image)
{
    memcpy(heap, image->bytes, image->size);
    if (image->size > high_water)
        high_water = image->size;
}

#endif
