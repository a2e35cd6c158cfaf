#include "loop/core/map.h"

#include "loop/core/arena.h"

typedef struct MapEntry {
    struct MapEntry *next;
    uint64_t key;
    void *value;
} MapEntry;

static MapEntry **bucket_of(const Map *map, uint64_t key)
{
    return &map->buckets[(key * 0x9E3779B97F4A7C15U) >> 32 & (map->bucket_count - 1)];
}

static MapEntry **find(const Map *map, uint64_t key)
{
    MapEntry **place = bucket_of(map, key);
    while (*place && (*place)->key != key)
        place = &(*place)->next;
    return place;
}

static void put(Map *map, MapEntry *entry)
{
    MapEntry **bucket = bucket_of(map, entry->key);
    entry->next = *bucket;
    *bucket = entry;
}

static void grow(Map *map)
{
    Map old = *map;
    map->bucket_count = old.bucket_count ? 2 * old.bucket_count : 8;
    map->buckets = arena_new(map->bucket_count * sizeof(MapEntry *));
    for (uint32_t i = 0; i < old.bucket_count; i++) {
        for (MapEntry *entry = old.buckets[i], *next = NULL; entry; entry = next) {
            next = entry->next;
            put(map, entry);
        }
    }
    arena_free(old.buckets);
}

void *map_get(const Map *map, uint64_t key)
{
    const MapEntry *entry = map->count ? *find(map, key) : NULL;
    return entry ? entry->value : NULL;
}

void map_add(Map *map, uint64_t key, void *value)
{
    if (map->count == map->bucket_count)
        grow(map);
    MapEntry *entry = arena_alloc(sizeof(MapEntry));
    *entry = (MapEntry){.key = key, .value = value};
    put(map, entry);
    map->count++;
}

void *map_remove(Map *map, uint64_t key)
{
    MapEntry **place = map->count ? find(map, key) : NULL;
    if (!place || !*place)
        return NULL;
    MapEntry *entry = *place;
    void *value = entry->value;
    *place = entry->next;
    arena_free(entry);
    map->count--;
    return value;
}

void map_clear(Map *map)
{
    for (uint32_t i = 0; i < map->bucket_count; i++)
        while (map->buckets[i])
            map_remove(map, map->buckets[i]->key);
    arena_free(map->buckets);
    *map = (Map){0};
}
