#include "sim/creatures/creatures.h"

#include "sim/creatures/behaviours.h"
#include "sim/creatures/locomotion.h"
#include "sim/creatures/places.h"
#include "sim/creatures/spawning.h"
#include "sim/creatures/wounds.h"

// Ticks: between two wakings of those near a player, in which every creature is visited once,
// between two sortings of those that are awake, between two saves of those that have only moved,
// and in which a kept one regains a point.
enum {
    WAKE_PERIOD = 30,
    VISIT_PERIOD = 120,
    SORT_PERIOD = 300,
    SAVE_PERIOD = 60 * TICKS_PER_SECOND,
    HEAL_PERIOD = 100 * THINK_PERIOD
};

// Thoughts for which a wild creature of the night lasts under the sun, at most.
enum { SUN_BEARING = 100 };

// Ticks for which a wild one may sleep.
enum { MEMORY = 3 * 60 * TICKS_PER_SECOND };

// Blocks: by which a pet falls behind before it is brought to its owner, and by which a wild one
// strays from its pen before it counts as having left.
#define LEASH 24.0
#define PEN_RADIUS 40.0

// Blocks within which wild hunters fade round a player who wakes after a death.
#define REFUGE 24.0

void population_free(Population *population) {
    ARRAY_FREE(population->all);
    ARRAY_FREE(population->awake);
    ARRAY_FREE(population->searchers);
    ARRAY_FREE(population->online);
    ARRAY_FREE(population->hunters);
    ARRAY_FREE(population->nearby);
    ARRAY_FREE(population->ticking);
    ARRAY_FREE(population->incidents);
    free(population->search);
}

// Those that were loaded are listed when they are first needed.
static void take_census(const CreatureContext *context) {
    Population *population = context->population;
    for (int body = 0; !population->counted && body < context->system->count; body++) {
        entities_of_body(context->entities, body, &population->nearby);
        for (size_t i = 0; i < population->nearby.count; i++) {
            const Entity *entity = population->nearby.items[i];
            if (entity->creature == NULL) continue;
            entity->creature->slept_at = context->tick;
            ARRAY_PUSH(population->all, entity->id);
        }
    }
    population->counted = true;
}

static void wake(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    Mind *mind = &creature->mind;
    if (creature->awake_until == 0) {
        ARRAY_PUSH(context->population->awake, entity->id);
        mind->random = hash_point(context->seed, (int32_t)entity->id, (int32_t)context->tick, 0);
        mind->home = creature->motion.pose.soles;
        if (!creature->tethered) creature->post = mind->home;
        creature->tethered = creature->species->tether > 0;
        creature->footing = 0;
        // So that a herd does not do everything at once.
        for (int i = 0; i < creature->species->behaviour_count; i++) {
            const Behaviour *behaviour = &creature->species->behaviours[i];
            if (behaviour->kind >= BEHAVIOUR_SLEEP)
                mind->ready[i] =
                    context->tick + (int)(behaviour->every * creature_chance(creature));
        }
    }
    creature->awake_until = context->tick + WAKE_PERIOD + 1;
}

Entity *creatures_add(const CreatureContext *context, int body, Creature *creature) {
    take_census(context);
    if (context->population->all.count >= MOST_CREATURES) {
        free(creature);
        return NULL;
    }
    Entity *entity =
        entities_add(context->entities, (Entity){.kind = ENTITY_CREATURE,
                                                 .body = body,
                                                 .position = pose_anchor(&creature->motion.pose),
                                                 .creature = creature});
    ARRAY_PUSH(context->population->all, entity->id);
    wake(context, entity);
    return entity;
}

bool creature_is_stuck(const Creature *creature, const Volume *volume) {
    return collision_overlaps(volume, pose_bounds(&creature->motion.pose));
}

Entity *creatures_spawn(const CreatureContext *context, const Species *species, int body,
                        Vec3 soles, Error *error) {
    const Volume *volume = context_volume(context, body);
    Random random = {hash_combine(context->seed, context->entities->last_id)};
    Vec3 heading = vec3_scale(random_way(&random), 0.5);
    Creature *creature =
        creature_create(species, soles, space_region_at(&volume->space, soles), heading);
    creature->kept = true;
    Pose *pose = &creature->motion.pose;
    pose->height = stature_height(pose, STATURE_STANDING);
    if (context->peaceful && creature_is_hunter(creature)) {
        error_set(error, "world_peaceful|a peaceful world has no hunters");
    } else if (box_distance(volume->space.buildable, soles) > 0 ||
               creature_is_stuck(creature, volume)) {
        error_set(error, "no_room_for_creature|there is no room for it there");
    } else {
        Entity *entity = creatures_add(context, body, creature);
        if (entity == NULL)
            error_set(error, "too_many_creatures|a world may have at most %d creatures",
                      MOST_CREATURES);
        return entity;
    }
    free(creature);
    return NULL;
}

void creatures_keep_peace(const CreatureContext *context) {
    Population *population = context->population;
    take_census(context);
    for (size_t i = 0; context->peaceful && !population->was_peaceful && i < population->all.count;
         i++) {
        Entity *entity = entities_find(context->entities, population->all.items[i]);
        if (entity != NULL && creature_is_hunter(entity->creature))
            entities_remove(context->entities, entity);
    }
    population->was_peaceful = context->peaceful;
}

// Of one that sleeps. Wild ones that have strayed make room for new ones, so they cannot stay for
// ever.
static bool is_remembered(const CreatureContext *context, const Entity *entity) {
    const Creature *creature = entity->creature;
    if (creature->health == 0) return false;
    if (creature_is_kept(creature) || creature->species == NULL) return true;
    int64_t slept = context->tick - creature->slept_at;
    if (slept <= WAKE_PERIOD) return true;
    if (slept > MEMORY ||
        (spawning_is_nocturnal(creature->species) &&
         sense_hours(context, entity->body, cell_of(entity->position), HOURS_DAY)))
        return false;
    for (size_t i = 0; i < context->crowd.count; i++) {
        const Motion *motion = &context->crowd.players[i]->motion;
        if (motion->body == entity->body &&
            distance_between(motion->pose.soles, entity->position) < MEMORY_RADIUS)
            return true;
    }
    return false;
}

static void bring_to_owner(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    const Player *owner = sense_owner(context, creature);
    if (owner == NULL || creature->sitting || !owner->motion.on_ground ||
        species_behaviour(creature->species, BEHAVIOUR_FOLLOW) == NULL)
        return;
    const Motion *motion = &owner->motion;
    const Volume *volume = context_volume(context, motion->body);
    Cell cell = cell_of(pose_anchor(&motion->pose));
    if ((motion->body == entity->body &&
         distance_between(motion->pose.soles, entity->position) < LEASH) ||
        !volume_is_ready(volume, box_grow(box_of_cell(cell), STEP_REACH)))
        return;
    Traveller traveller = traveller_of(creature, volume, 2);
    traveller.wades = false;
    Vec3 behind = vec3_step(cell_centre(cell), motion->pose.aim.heading, -1.5);
    Place place;
    if ((!sense_line(volume, cell_centre(cell), behind) ||
         !place_below(&traveller, cell_of(behind), &place)) &&
        !place_below(&traveller, cell, &place))
        return;
    locomotion_teleport(context, entity, motion->body, place_soles(place), place.up);
    wake(context, entity);
}

// False if it is gone.
static bool visit(const CreatureContext *context, Entity *entity) {
    if (entity == NULL) return false;
    const Creature *creature = entity->creature;
    if (creature_is_alive(creature) && creature_is_tame(creature)) bring_to_owner(context, entity);
    if (creature->penned && distance_between(creature->pen, entity->position) > PEN_RADIUS) {
        entity->creature->penned = false;
        entities_touch(context->entities, entity);
    }
    if (creature->awake_until != 0 || is_remembered(context, entity)) return true;
    entities_remove(context->entities, entity);
    return false;
}

static void visit_some(const CreatureContext *context) {
    Population *population = context->population;
    size_t share = (population->all.count + (size_t)context->tick % VISIT_PERIOD) / VISIT_PERIOD;
    for (; share > 0 && population->all.count > 0; share--) {
        size_t at = population->visited % population->all.count;
        bool stays = visit(context, entities_find(context->entities, population->all.items[at]));
        if (!stays) population->all.items[at] = population->all.items[--population->all.count];
        population->visited = at + stays;
    }
}

// So that whoever wakes after a death, with nothing, is not killed again and again.
static void clear_waking_place(const CreatureContext *context, const Player *player) {
    const Motion *motion = &player->motion;
    const EntityList *near = sense_creatures(context, motion->body, motion->pose.soles, REFUGE);
    for (size_t i = 0; i < near->count; i++) {
        const Creature *creature = near->items[i]->creature;
        if (creature_is_hunter(creature) && !creature->kept)
            creature_hurt(context, near->items[i], (Wound){.damage = creature->health});
    }
}

static void follow_players(const CreatureContext *context) {
    Population *population = context->population;
    population->online.count = 0;
    for (size_t i = 0; i < context->crowd.count; i++) {
        if (context->crowd.players[i]->online)
            ARRAY_PUSH(population->online, context->crowd.players[i]);
    }
    for (size_t i = 0; i < population->online.count; i++) {
        const Player *player = population->online.items[i];
        if ((context->tick + player->id) % WAKE_PERIOD != 1) continue;
        const EntityList *near =
            sense_creatures(context, player->motion.body, player->motion.pose.soles, AWAKE_RADIUS);
        for (size_t n = 0; n < near->count; n++) wake(context, near->items[n]);
        spawning_try(context, player, near);
        if (player->vitals.grace > 0) clear_waking_place(context, player);
    }
}

// A wild creature that comes only with the night does not outlast it under the open sky.
static void fade_by_day(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    Cell cell = cell_of(entity->position);
    if (creature->kept || !spawning_is_nocturnal(creature->species) ||
        !sense_hours(context, entity->body, cell, HOURS_DAY) ||
        sense_roof(context_volume(context, entity->body), cell) != 0)
        return;
    if (++creature->mind.exposure > SUN_BEARING * creature_chance(creature) + SUN_BEARING / 4.0)
        creature_hurt(context, entity, (Wound){.damage = creature->health});
}

static void live(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    uint64_t phase = (uint64_t)context->tick + entity->id;
    if (creature->activity == ACTIVITY_WARN || creature->activity == ACTIVITY_STRIKE) {
        attack_tick(context, entity);
    } else if (phase % THINK_PERIOD == 0 &&
               volume_is_ready(context_volume(context, entity->body),
                               box_grow(box_of_cell(cell_of(entity->position)), MOVE_REACH))) {
        mind_think(context, entity);
        entity->resting &= !creature->mind.faces;
        creature_suffer(context, entity);
        fade_by_day(context, entity);
        if (phase % HEAL_PERIOD == 0 && creature->health > 0 && !creature_is_hunter(creature))
            creature->health = min_int(creature->health + 1, creature->species->health);
    } else if (creature->activity == ACTIVITY_HUNT) {
        attack_close_in(context, entity);
    }
}

// One whose rider has got off waits for them a while before it turns to its pastimes.
static bool keeps_rider(const CreatureContext *context, Entity *entity) {
    enum { WAITING = 20 * TICKS_PER_SECOND };
    Creature *creature = entity->creature;
    if (creature->rider < 0) return false;
    const Player *rider = context->crowd.players[creature->rider];
    if (rider->online && rider->motion.mount.id == entity->id) return true;
    creature->rider = -1;
    locomotion_throw(entity, vec3_of(0, 0, 0), 0);
    for (int i = 0; i < creature->species->behaviour_count; i++) {
        if (creature->species->behaviours[i].kind >= BEHAVIOUR_SLEEP)
            creature->mind.ready[i] = context->tick + WAITING;
    }
    return false;
}

// False if it sleeps from now on, or is gone.
static bool tick_one(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    if (creature->health == 0 && context->tick - creature->activity_since >= DYING_TICKS) {
        entities_remove(context->entities, entity);
        return false;
    }
    if (keeps_rider(context, entity)) return true;
    if (creature->health > 0 && context->tick > creature->awake_until) {
        mind_clear(creature, context->tick);
        creature->motion.velocity = entity->velocity = vec3_of(0, 0, 0);
        creature->awake_until = 0;
        creature->slept_at = context->tick;
        return false;
    }
    if (creature->health > 0) live(context, entity);
    double impact = locomotion_tick(context, entity);
    if (impact > 0) creature_land(context, entity, impact);
    return true;
}

static void list_hunters(const CreatureContext *context) {
    Population *population = context->population;
    population->hunters.count = 0;
    for (size_t i = 0; i < population->awake.count; i++) {
        const Entity *entity = entities_find(context->entities, population->awake.items[i]);
        if (entity != NULL && creature_is_hunter(entity->creature))
            ARRAY_PUSH(population->hunters, (Prowler){entity->id, entity->body, entity->position});
    }
}

typedef struct Ranked {
    Site chunk;
    EntityId id;
} Ranked;

static int compare_ranked(const void *a, const void *b) {
    const Ranked *first = a;
    const Ranked *second = b;
    int order = site_compare(first->chunk, second->chunk);
    return order != 0 ? order : COMPARE(first->id, second->id);
}

// Neighbours that take their turns together find their blocks in the cache.
static void sort_by_chunk(const CreatureContext *context) {
    Population *population = context->population;
    ARRAY(Ranked) ranked = {0};
    for (size_t i = 0; i < population->awake.count; i++) {
        const Entity *entity = entities_find(context->entities, population->awake.items[i]);
        if (entity != NULL) ARRAY_PUSH(ranked, (Ranked){entity_chunk(entity), entity->id});
    }
    ARRAY_SORT(ranked, compare_ranked);
    population->awake.count = ranked.count;
    for (size_t i = 0; i < ranked.count; i++) population->awake.items[i] = ranked.items[i].id;
    ARRAY_FREE(ranked);
}

// Finding them all first lets the processor fetch the next few from memory while it ticks one. None
// removes another, and those that are born meanwhile have their first tick next time.
static void tick_awake(const CreatureContext *context) {
    enum { AHEAD = 4 };
    Population *population = context->population;
    EntityList *list = &population->ticking;
    list->count = 0;
    for (size_t i = 0; i < population->awake.count; i++) {
        Entity *entity = entities_find(context->entities, population->awake.items[i]);
        if (entity != NULL) ARRAY_PUSH(*list, entity);
    }
    population->awake.count = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (i + AHEAD + AHEAD < list->count) {
            __builtin_prefetch(list->items[i + AHEAD + AHEAD]);
            __builtin_prefetch(&list->items[i + AHEAD + AHEAD]->creature);
        }
        const Entity *next = i + AHEAD < list->count ? list->items[i + AHEAD] : NULL;
        if (next != NULL && next->resting) __builtin_prefetch(next->creature);
        if (next != NULL && !next->resting) creature_prefetch(next->creature);
        EntityId id = list->items[i]->id;
        if (tick_one(context, list->items[i])) ARRAY_PUSH(population->awake, id);
    }
}

void creatures_tick(const CreatureContext *context) {
    creatures_keep_peace(context);
    follow_players(context);
    visit_some(context);
    // Not on round ticks, where the mods' periods fall.
    if (context->tick % SORT_PERIOD == 1) sort_by_chunk(context);
    if (context->tick % WAKE_PERIOD == 7) list_hunters(context);
    tick_awake(context);
    routes_search(context);
    if (context->tick % SAVE_PERIOD == 0) entities_note_moves(context->entities);
}

Sighting creature_sighting(const Entity *entity, int64_t tick) {
    const Creature *creature = entity->creature;
    const Motion *motion = &creature->motion;
    bool bare = creature->species->produce.tool != STATE_AIR && tick < creature->produce_at;
    Sighting sighting = {
        .id = entity->id,
        .species = creature->species,
        .soles = motion->pose.soles,
        .up = creature_up(creature),
        .heading = motion->pose.aim.heading,
        .gaze = creature->mind.gaze,
        .velocity = motion->velocity,
        .on_ground = motion->on_ground,
        .activity = creature->health > 0 ? creature->activity : ACTIVITY_DIE,
        .activity_ticks = (int)fmin((double)(tick - creature->activity_since), INT16_MAX),
        .marks = (unsigned)(tick < creature->grown_at) << MARK_YOUNG | (unsigned)bare << MARK_BARE |
                 (unsigned)creature_is_tame(creature) << MARK_TAME |
                 (unsigned)(creature->rider >= 0) << MARK_RIDDEN,
        .health = creature->health,
        .rider = creature->rider};
    memcpy(sighting.name, creature->name, sizeof sighting.name);
    return sighting;
}
