#include "sim/player/sighting.h"

size_t sightings_rank(const Sightings *sightings, uint64_t id) {
    size_t low = 0;
    for (size_t high = sightings->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (sightings->items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Sighting *sightings_find(const Sightings *sightings, uint64_t id) {
    size_t at = sightings_rank(sightings, id);
    return at < sightings->count && sightings->items[at].id == id ? &sightings->items[at] : NULL;
}
