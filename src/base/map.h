// A hash map from four integers to a pointer. All zero is the empty map. It owns no values.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct MapKey {
    int32_t x, y, z, w;
} MapKey;

typedef struct MapSlot {
    MapKey key;
    void *value; // NULL in a free slot
} MapSlot;

typedef struct Map {
    MapSlot *slots;
    size_t count, capacity;
} Map;

void map_free(Map *map);

// NULL when the key is absent.
void *map_get(const Map *map, MapKey key);

// Adds or replaces; `value` is not NULL.
void map_put(Map *map, MapKey key, void *value);

void map_remove(Map *map, MapKey key);

// Visits each value, in an order that means nothing: start `*cursor` at 0 and call until NULL.
// The map must not change in between.
void *map_next(const Map *map, size_t *cursor);

#define MAP_EACH(Type, item, map)                                                                  \
    for (size_t item##_cursor = 0, item##_once = 1; item##_once; item##_once = 0)                  \
        /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                            \
        for (Type * item; ((item) = map_next(map, &item##_cursor)) != NULL;)
