#include "sim/entities/drops.h"

#include "sim/blocks/updates.h"
#include "space/star_system.h"

// Blocks.
#define PICKING_REACH 1.0
#define JOINING_REACH 1.0

void drop_restore(Entities *entities, Entity *entity, const Entity *was) {
    entity->position = was->position;
    entity->velocity = was->velocity;
    entity->resting = was->resting;
    entity->drop.step = was->drop.step;
    entity->drop.holder = 0;
    for (size_t i = 0; i < entities->holders.count; i++) {
        if (entities->holders.items[i] == was->drop.holder) entity->drop.holder = was->drop.holder;
    }
    entities_touch(entities, entity);
}

void drop_recount(Entities *entities, Entity *entity) {
    if (entity->drop.stack.count > 0) {
        entities_touch(entities, entity);
    } else {
        entities_remove(entities, entity);
    }
}

static bool may_join(const Entity *entity) {
    const Drop *drop = &entity->drop;
    return entity->kind == ENTITY_DROP && entity->resting && drop->step == 0 &&
           drop->stack.life == 0 && drop->stack.count > 0 && drop->stack.count < STACK_LIMIT;
}

// Pours it into those like it that rest nearby, the oldest first, so that heaps stay few.
static void join_heaps(Entities *entities, Entity *entity) {
    EntityList near = {0};
    entities_within(entities, entity->body, box_grow(box_of_cell(cell_of(entity->position)), 1),
                    &near);
    for (size_t i = 0; i < near.count && may_join(entity); i++) {
        Entity *heap = near.items[i];
        if (heap == entity || !may_join(heap) || heap->drop.stack.item != entity->drop.stack.item ||
            vec3_length(vec3_sub(heap->position, entity->position)) >= JOINING_REACH)
            continue;
        slots_pour(&heap->drop.stack, 1, &entity->drop.stack);
        entities_touch(entities, heap);
    }
    ARRAY_FREE(near);
    drop_recount(entities, entity);
}

void drop_tick(Entities *entities, Entity *entity, const Volume *volume, double gravity) {
    Drop *drop = &entity->drop;
    bool moves = !entity->resting && drop->holder == 0;
    if (!moves && drop->wait == 0) return;
    drop->wait -= drop->wait > 0;
    bool lands =
        moves &&
        volume_is_ready(volume, box_grow(box_of_cell(cell_of(entity->position)), UPDATE_REACH)) &&
        drift_tick(entity_physique(entity), &entity->position, &entity->velocity, volume, gravity);
    entities_touch(entities, entity);
    if (!lands) return;
    entity->velocity = vec3_of(0, 0, 0);
    entity->resting = true;
    if (drop->wait == 0 && may_join(entity)) join_heaps(entities, entity);
}

bool drop_is_unsettled(const Entity *entity, const Volume *volume) {
    Entity trial = *entity;
    return !drift_tick(entity_physique(entity), &trial.position, &trial.velocity, volume,
                       HOME_GRAVITY) ||
           vec3_length(vec3_sub(trial.position, entity->position)) > 0;
}

void drops_hold(Entities *entities, StepId holder) { ARRAY_PUSH(entities->holders, holder); }

void drops_release(Entities *entities, StepId holder) {
    if (holder == 0) return;
    for (size_t i = entities->holders.count; i-- > 0;) {
        if (entities->holders.items[i] == holder) ARRAY_REMOVE(entities->holders, i);
    }
    MAP_EACH (Entity, entity, &entities->by_id) {
        if (entity->drop.holder != holder) continue;
        entity->drop.holder = 0;
        entities_touch(entities, entity);
    }
}

int drop_gatherer(const Entities *entities, EntityId id) {
    return (int)(uintptr_t)map_get(&entities->gatherers, entity_key(id)) - 1;
}

State drops_gather(Entities *entities, int body, Bounds near, Inventory *inventory, int player) {
    Vec3 reach = vec3_of(PICKING_REACH, PICKING_REACH, PICKING_REACH);
    near = (Bounds){vec3_sub(near.low, reach), vec3_add(near.high, reach)};
    EntityList list = {0};
    entities_gather(entities, body, box_grow(bounds_cells(near), 1), ~(1U << ENTITY_CREATURE),
                    &list);
    entities_sort(&list);
    State taken = STATE_AIR;
    for (size_t i = 0; i < list.count; i++) {
        Entity *entity = list.items[i];
        Drop *drop = &entity->drop;
        if (entity->kind != ENTITY_DROP || drop->wait > 0 || drop->holder != 0 ||
            !bounds_overlap(near, entity_bounds(entity)))
            continue;
        Slot before = drop->stack;
        inventory_pour(inventory, &drop->stack);
        if (drop->stack.count == before.count) continue;
        taken = before.item;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds a number
        void *gatherer = (void *)(uintptr_t)(player + 1);
        if (drop->step != 0) map_put(&entities->gatherers, entity_key(entity->id), gatherer);
        drop_recount(entities, entity);
    }
    ARRAY_FREE(list);
    return taken;
}
