/* A hash table from integers to pointers, in the arena. A zeroed Map is empty. */
#pragma once

#include <stdint.h>

typedef struct {
    struct MapEntry **buckets;
    uint32_t bucket_count;
    uint32_t count;
} Map;

/* NULL if the key is absent. */
void *map_get(const Map *map, uint64_t key);

/* The key must be absent. */
void map_add(Map *map, uint64_t key, void *value);

/* Returns the value that was removed, or NULL. */
void *map_remove(Map *map, uint64_t key);

/* Empties it and frees its memory. The values stay the caller's. */
void map_clear(Map *map);
