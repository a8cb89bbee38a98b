#include "sim/entities/entities.h"

// An index lists entities by cubes of 2^shift cells a side.
static const int SHIFTS[ENTITY_INDEXES] = {[INDEX_CUBES] = 2, [INDEX_CHUNKS] = CHUNK_SHIFT};

// A box that spans more cubes than this is searched by chunk.
enum { MOST_CUBES = 64 };

// An entity with what the pool knows of it.
typedef struct Pooled {
    Entity entity;
    Site indexed_at;              // a cell
    size_t ranks[ENTITY_INDEXES]; // in its lists
    bool awake;
    uint64_t moved_in; // the round of `moved` that has its chunk, plus one
} Pooled;

static Cell place_in(int index, Cell cell) {
    return cell_at(cell.x >> SHIFTS[index], cell.y >> SHIFTS[index], cell.z >> SHIFTS[index]);
}

static Box places_in(int index, Box cells) {
    return (Box){place_in(index, cells.low), place_in(index, cells.high)};
}

static MapKey key_in(int index, Site site) {
    return site_key((Site){site.body, place_in(index, site.cell)});
}

void entities_free(Entities *entities) {
    MAP_EACH (Pooled, pooled, &entities->by_id) {
        free(pooled->entity.creature);
        free(pooled);
    }
    for (int index = 0; index < ENTITY_INDEXES; index++) {
        MAP_EACH (EntityList, list, &entities->indexes[index]) {
            ARRAY_FREE(*list);
            free(list);
        }
        map_free(&entities->indexes[index]);
    }
    map_free(&entities->by_id);
    map_free(&entities->gatherers);
    ARRAY_FREE(entities->awake);
    ARRAY_FREE(entities->holders);
    site_set_free(&entities->changed);
    site_set_free(&entities->moved);
}

static void note_change(Entities *entities, const Pooled *pooled) {
    site_set_add(&entities->changed,
                 (Site){pooled->indexed_at.body, chunk_place(pooled->indexed_at.cell)});
}

static Site site_of(const Entity *entity) {
    return (Site){entity->body, cell_of(entity->position)};
}

static void enter_indexes(Entities *entities, Pooled *pooled) {
    pooled->indexed_at = site_of(&pooled->entity);
    for (int index = 0; index < ENTITY_INDEXES; index++) {
        MapKey key = key_in(index, pooled->indexed_at);
        EntityList *list = map_get(&entities->indexes[index], key);
        if (list == NULL) map_put(&entities->indexes[index], key, list = NEW(EntityList));
        pooled->ranks[index] = list->count;
        ARRAY_PUSH(*list, &pooled->entity);
    }
}

static void leave_indexes(Entities *entities, const Pooled *pooled) {
    for (int index = 0; index < ENTITY_INDEXES; index++) {
        MapKey key = key_in(index, pooled->indexed_at);
        EntityList *list = map_get(&entities->indexes[index], key);
        Entity *last = list->items[--list->count];
        list->items[pooled->ranks[index]] = last;
        ((Pooled *)last)->ranks[index] = pooled->ranks[index];
        if (list->count > 0) continue;
        map_remove(&entities->indexes[index], key);
        ARRAY_FREE(*list);
        free(list);
    }
}

Entity *entities_add(Entities *entities, Entity entity) {
    if (entity.id == 0) entity.id = entities->last_id + 1;
    if (entity.id > entities->last_id) entities->last_id = entity.id;
    entity.position = vec3_on_grid(entity.position);
    Pooled *pooled = NEW(Pooled);
    pooled->entity = entity;
    map_put(&entities->by_id, entity_key(entity.id), pooled);
    enter_indexes(entities, pooled);
    entities_touch(entities, &pooled->entity);
    return &pooled->entity;
}

void entities_remove(Entities *entities, Entity *entity) {
    note_change(entities, (Pooled *)entity);
    leave_indexes(entities, (Pooled *)entity);
    map_remove(&entities->by_id, entity_key(entity->id));
    free(entity->creature);
    free(entity);
}

static bool has_left(const Pooled *pooled, int index) {
    Site site = site_of(&pooled->entity);
    return site.body != pooled->indexed_at.body ||
           !cell_equal(place_in(index, site.cell), place_in(index, pooled->indexed_at.cell));
}

static void reindex(Entities *entities, Pooled *pooled) {
    if (!has_left(pooled, INDEX_CUBES)) return;
    bool far = has_left(pooled, INDEX_CHUNKS);
    if (far) note_change(entities, pooled);
    leave_indexes(entities, pooled);
    enter_indexes(entities, pooled);
    if (!far) return;
    note_change(entities, pooled);
    pooled->moved_in = 0;
}

void entities_move(Entities *entities, Entity *entity, Vec3 position, bool urgent) {
    Pooled *pooled = (Pooled *)entity;
    entity->position = position;
    reindex(entities, pooled);
    if (urgent) note_change(entities, pooled);
    if (pooled->moved_in > entities->moved_round) return;
    pooled->moved_in = entities->moved_round + 1;
    site_set_add(&entities->moved, entity_chunk(entity));
}

void entities_note_moves(Entities *entities) {
    for (size_t i = 0; i < entities->moved.sites.count; i++)
        site_set_add(&entities->changed, entities->moved.sites.items[i]);
    site_set_free(&entities->moved);
    entities->moved_round++;
}

void entities_touch(Entities *entities, Entity *entity) {
    Pooled *pooled = (Pooled *)entity;
    reindex(entities, pooled);
    note_change(entities, pooled);
    entities_wake(entities, entity);
}

void entities_wake(Entities *entities, Entity *entity) {
    Pooled *pooled = (Pooled *)entity;
    if (!pooled->awake) ARRAY_PUSH(entities->awake, entity->id);
    pooled->awake = true;
}

Entity *entities_find(const Entities *entities, EntityId id) {
    return map_get(&entities->by_id, entity_key(id));
}

static int compare_ids(const void *a, const void *b) {
    return COMPARE((*(Entity *const *)a)->id, (*(Entity *const *)b)->id);
}

static void add_those_within(const EntityList *near, Box cells, unsigned kinds, EntityList *list) {
    for (size_t i = 0; near != NULL && i < near->count; i++) {
        if ((kinds >> near->items[i]->kind & 1) != 0 &&
            box_contains(cells, cell_of(near->items[i]->position)))
            ARRAY_PUSH(*list, near->items[i]);
    }
}

void entities_gather(const Entities *entities, int body, Box cells, unsigned kinds,
                     EntityList *list) {
    list->count = 0;
    int index = box_volume(places_in(INDEX_CUBES, cells)) > MOST_CUBES ? INDEX_CHUNKS : INDEX_CUBES;
    const Map *lists = &entities->indexes[index];
    Box places = places_in(index, cells);
    if (box_volume(places) <= (double)lists->capacity) {
        EACH_CELL (place, places) {
            add_those_within(map_get(lists, site_key((Site){body, place})), cells, kinds, list);
        }
    } else {
        MAP_EACH (const EntityList, near, lists) {
            const Entity *first = near->items[0];
            if (first->body == body &&
                box_contains(places, place_in(index, cell_of(first->position))))
                add_those_within(near, cells, kinds, list);
        }
    }
}

void entities_sort(EntityList *list) { ARRAY_SORT(*list, compare_ids); }

void entities_within(const Entities *entities, int body, Box cells, EntityList *list) {
    entities_gather(entities, body, cells, ~0U, list);
    entities_sort(list);
}

void entities_of_body(const Entities *entities, int body, EntityList *list) {
    Box everywhere = box_grow(box_of_cell(cell_at(0, 0, 0)), INT32_MAX);
    entities_within(entities, body, everywhere, list);
}

void entities_take_awake(Entities *entities, EntityList *list) {
    list->count = 0;
    for (size_t i = 0; i < entities->awake.count; i++) {
        Pooled *pooled = map_get(&entities->by_id, entity_key(entities->awake.items[i]));
        if (pooled == NULL || !pooled->awake) continue;
        pooled->awake = false;
        ARRAY_PUSH(*list, &pooled->entity);
    }
    entities->awake.count = 0;
    ARRAY_SORT(*list, compare_ids);
}
