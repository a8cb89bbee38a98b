#include "sim/tick/trails.h"

// Moments that may lack a note, as when a player has left a move out.
enum { LONGEST_GAP = 3 };

typedef struct Footprint {
    int64_t moment, tick;
    int body;
    HitBox box;
} Footprint;

typedef struct Trail {
    MapKey key;
    int64_t noted_at;
    Footprint prints[TRAIL_TICKS]; // by moment, in a ring
} Trail;

static MapKey key_of(Aimed who) {
    return (MapKey){(int32_t)(who.id >> 32), (int32_t)who.id, (int32_t)who.kind, 0};
}

void trails_free(Trails *trails) {
    MAP_EACH (Trail, trail, &trails->by_target) free(trail);
    map_free(&trails->by_target);
}

void trails_note(Trails *trails, Aimed who, int body, const HitBox *box, int64_t tick) {
    Trail *trail = map_get(&trails->by_target, key_of(who));
    if (trail == NULL) {
        trail = NEW(Trail);
        trail->key = key_of(who);
        for (int i = 0; i < TRAIL_TICKS; i++) trail->prints[i].body = NO_BODY;
        map_put(&trails->by_target, trail->key, trail);
    }
    trail->noted_at = tick;
    trail->prints[(uint64_t)who.moment % TRAIL_TICKS] = (Footprint){who.moment, tick, body, *box};
}

const HitBox *trails_find(const Trails *trails, Aimed who, int body, int64_t tick) {
    const Trail *trail = map_get(&trails->by_target, key_of(who));
    for (int64_t early = 0; trail != NULL && early <= LONGEST_GAP && early <= who.moment; early++) {
        const Footprint *print = &trail->prints[(who.moment - early) % TRAIL_TICKS];
        if (print->moment == who.moment - early && print->body == body &&
            tick - print->tick <= TRAIL_TICKS)
            return &print->box;
    }
    return NULL;
}

void trails_prune(Trails *trails, int64_t tick) {
    ARRAY(Trail *) stale = {0};
    MAP_EACH (Trail, trail, &trails->by_target) {
        if (tick - trail->noted_at > TRAIL_TICKS) ARRAY_PUSH(stale, trail);
    }
    for (size_t i = 0; i < stale.count; i++) {
        map_remove(&trails->by_target, stale.items[i]->key);
        free(stale.items[i]);
    }
    ARRAY_FREE(stale);
}
