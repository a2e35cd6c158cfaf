/* The one heap of a run. Everything that a run owns lives here, the engine included, so a run starts by
 * copying a booted image back and ends with no teardown. No static variable may point into it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t size;
} ArenaImage;

/* False under AddressSanitizer, where blocks come from the system so that it can see them. */
extern const bool ARENA_HAS_IMAGES;

/* Drops every block and lifts the limit. */
void arena_clear(void);

/* `image` is zeroed or was saved before; its bytes are the system heap's. */
void arena_save(ArenaImage *image);
size_t arena_size(void);
void arena_restore(const ArenaImage *image);

/* Gives the system back what a large run took. The arena must be cleared or restored before its next use. */
void arena_shrink(void);

/* From now on, an allocation that takes the arena past `size` calls `exhausted`, which must not return. */
void arena_limit(size_t size, void (*exhausted)(void));

/* These never return NULL. `arena_new` zeroes its block. */
void *arena_alloc(size_t size);
void *arena_new(size_t size);
void *arena_resize(void *memory, size_t size);
void arena_free(void *memory);
size_t arena_block_size(const void *memory);

/* A copy of `size` bytes, followed by a NUL. */
char *arena_copy(const char *bytes, size_t size);

/* Returns `items`, grown if it has no room for one more than `count` items. NULL is an empty array. */
void *arena_grow(void *items, size_t count, size_t item_size);
