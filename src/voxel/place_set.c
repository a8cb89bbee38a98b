#include "voxel/place_set.h"

enum { CUBE_BITS = 64 };
_Static_assert(sizeof(uintptr_t) * 8 == CUBE_BITS, "the map holds a cube's bits in a pointer");

static MapKey cube_key(Cell place) { return (MapKey){place.x >> 2, place.y >> 2, place.z >> 2, 0}; }

static uintptr_t bit_of(Cell place) {
    return (uintptr_t)1 << ((place.y & 3) << 4 | (place.z & 3) << 2 | (place.x & 3));
}

void place_set_free(PlaceSet *set) {
    map_free(&set->cubes);
    set->count = 0;
}

bool place_set_has(const PlaceSet *set, Cell place) {
    return ((uintptr_t)map_get(&set->cubes, cube_key(place)) & bit_of(place)) != 0;
}

void place_set_add(PlaceSet *set, Cell place) {
    uintptr_t bits = (uintptr_t)map_get(&set->cubes, cube_key(place));
    if ((bits & bit_of(place)) != 0) return;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds a number
    map_put(&set->cubes, cube_key(place), (void *)(bits | bit_of(place)));
    set->count++;
}

bool place_set_next(const PlaceSet *set, size_t *cursor, Cell *place) {
    for (size_t at = *cursor / CUBE_BITS; at < set->cubes.capacity; *cursor = ++at * CUBE_BITS) {
        const MapSlot *slot = &set->cubes.slots[at];
        uintptr_t rest = (uintptr_t)slot->value >> *cursor % CUBE_BITS;
        if (rest == 0) continue;
        *cursor += (size_t)lowest_bit(rest);
        int bit = (int)(*cursor % CUBE_BITS);
        ++*cursor;
        *place = cell_at(4 * slot->key.x + (bit & 3), 4 * slot->key.y + (bit >> 4),
                         4 * slot->key.z + (bit >> 2 & 3));
        return true;
    }
    return false;
}
