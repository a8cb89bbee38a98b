// The pool of a world's entities, found by id or by place. Only those that are awake cost a tick
// anything: one wakes when it is changed, and sleeps when a tick leaves it alone. All zero is
// empty.
#pragma once

#include "sim/entities/entity.h"
#include "voxel/site_set.h"

// Each is valid until it is removed.
typedef ARRAY(Entity *) EntityList;

// Entities are listed by chunk and, for searches in a crowd, by cube of a few cells.
enum { INDEX_CUBES, INDEX_CHUNKS, ENTITY_INDEXES };

typedef struct Entities {
    Map by_id;
    Map indexes[ENTITY_INDEXES]; // from a body and a place to a list
    EntityId last_id;
    ARRAY(EntityId) awake;
    SiteSet changed; // chunks in which any came, went or changed; whoever saves them empties it
    SiteSet moved;   // those in which any has only moved, which can wait
    uint64_t moved_round; // how often that has been emptied

    // For drops.h.
    ARRAY(StepId) holders; // of the drops that are held now
    Map gatherers;         // from the id of a drop that a step made to who picked it up, plus one
} Entities;

static inline MapKey entity_key(EntityId id) {
    return (MapKey){(int32_t)(id >> 32), (int32_t)id, 0, 0};
}

void entities_free(Entities *entities);

// Copies one in, and gives it an id unless it has one. It starts awake.
Entity *entities_add(Entities *entities, Entity entity);

void entities_remove(Entities *entities, Entity *entity);

// Call it after any change to an entity: that wakes it, indexes it afresh, and has it saved.
void entities_touch(Entities *entities, Entity *entity);

// Has the next tick visit one that has not changed.
void entities_wake(Entities *entities, Entity *entity);

// Moves one without waking it. That is saved at once if it is `urgent` or leaves its chunk, and
// else after the next entities_note_moves.
void entities_move(Entities *entities, Entity *entity, Vec3 position, bool urgent);
void entities_note_moves(Entities *entities);

// NULL if it is gone.
Entity *entities_find(const Entities *entities, EntityId id);

// Replaces what is in `list` with those in a box whose kinds have a bit in `kinds`, in an order
// that means nothing. The second sorts a list by id.
void entities_gather(const Entities *entities, int body, Box cells, unsigned kinds,
                     EntityList *list);
void entities_sort(EntityList *list);

// Each replaces what is in `list`, which the caller frees, and sorts it by id.

// Those whose centres are in a box of cells, which may be of any size.
void entities_within(const Entities *entities, int body, Box cells, EntityList *list);

// Those of one body, wherever they are.
void entities_of_body(const Entities *entities, int body, EntityList *list);

// Those that are awake. They sleep from now on, unless they are touched again.
void entities_take_awake(Entities *entities, EntityList *list);
