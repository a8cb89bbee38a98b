#include "client/drops.h"

// The share of the way that a drop makes up in a tick.
#define EASING 0.3

void nearby_drops_free(NearbyDrops *drops) {
    ARRAY_FREE(drops->told);
    ARRAY_FREE(drops->shown);
}

// Where a drop is, or would go.
static size_t rank_of(const DroppedItems *drops, uint64_t id) {
    size_t low = 0;
    for (size_t high = drops->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (drops->items[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void nearby_drops_apply(NearbyDrops *drops, const Message *message, bool smooths) {
    for (size_t i = 0; i < message->drops.gone.count; i++) {
        size_t at = rank_of(&drops->told, message->drops.gone.items[i]);
        if (at == drops->told.count || drops->told.items[at].id != message->drops.gone.items[i])
            continue;
        ARRAY_REMOVE(drops->told, at);
        ARRAY_REMOVE(drops->shown, at);
    }
    for (size_t i = 0; i < message->drops.changed.count; i++) {
        DroppedItem drop = message->drops.changed.items[i];
        size_t at = rank_of(&drops->told, drop.id);
        if (at < drops->told.count && drops->told.items[at].id == drop.id) {
            drops->told.items[at] = drop;
            if (smooths) drop.position = drops->shown.items[at].position;
            drops->shown.items[at] = drop;
        } else if (drops->told.count < MOST_DROPS_TOLD) {
            ARRAY_INSERT(drops->told, at, drop);
            ARRAY_INSERT(drops->shown, at, drop);
        }
    }
}

void nearby_drops_advance(NearbyDrops *drops) {
    for (size_t i = 0; i < drops->shown.count; i++) {
        Vec3 *shown = &drops->shown.items[i].position;
        *shown = vec3_lerp(*shown, drops->told.items[i].position, EASING);
    }
}
