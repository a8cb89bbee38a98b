#include "base/map.h"

#include <stdbool.h>

#include "base/hash.h"
#include "base/memory.h"

static size_t home_slot(const Map *map, MapKey key) {
    uint64_t sum = (uint32_t)key.x * 0x9e3779b97f4a7c15U + (uint32_t)key.y * 0xc2b2ae3d27d4eb4fU +
                   (uint32_t)key.z * 0x165667b19e3779f9U + (uint32_t)key.w;
    return hash_mix(sum) & (map->capacity - 1);
}

static bool same_key(MapKey a, MapKey b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

// The slot that holds the key, or the free one where it would go.
static MapSlot *find_slot(const Map *map, MapKey key) {
    size_t at = home_slot(map, key);
    while (map->slots[at].value != NULL && !same_key(map->slots[at].key, key)) {
        at = (at + 1) & (map->capacity - 1);
    }
    return &map->slots[at];
}

static void grow(Map *map) {
    Map old = *map;
    map->capacity = old.capacity > 0 ? old.capacity * 2 : 64;
    map->slots = NEW_ARRAY(MapSlot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].value != NULL) *find_slot(map, old.slots[i].key) = old.slots[i];
    }
    free(old.slots);
}

void map_free(Map *map) {
    free(map->slots);
    *map = (Map){0};
}

void *map_get(const Map *map, MapKey key) {
    return map->count > 0 ? find_slot(map, key)->value : NULL;
}

void map_put(Map *map, MapKey key, void *value) {
    if (map->count * 2 >= map->capacity) grow(map);
    MapSlot *slot = find_slot(map, key);
    map->count += slot->value == NULL;
    *slot = (MapSlot){key, value};
}

void map_remove(Map *map, MapKey key) {
    if (map_get(map, key) == NULL) return;
    size_t mask = map->capacity - 1;
    size_t hole = (size_t)(find_slot(map, key) - map->slots);
    // Later entries whose probe passed over the hole move back into it, so no tombstones gather.
    for (size_t at = (hole + 1) & mask; map->slots[at].value != NULL; at = (at + 1) & mask) {
        size_t probed = (at - home_slot(map, map->slots[at].key)) & mask;
        if (probed >= ((at - hole) & mask)) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole].value = NULL;
    map->count--;
}

void *map_next(const Map *map, size_t *cursor) {
    while (*cursor < map->capacity) {
        void *value = map->slots[(*cursor)++].value;
        if (value != NULL) return value;
    }
    return NULL;
}
