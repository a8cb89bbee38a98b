#include "sim/creatures/keeping.h"

#include <stdio.h>

#include "base/text.h"
#include "sim/creatures/behaviours.h"
#include "sim/creatures/creatures.h"
#include "sim/player/creature_use.h"

const char *const HANDLING_NAMES[HANDLING_COUNT] = {"none",    "feed", "court", "tame",
                                                    "harvest", "sit",  "stand", "mount"};

// The health that a meal gives; the ticks before a drop can be picked up; and how many of its
// produce may lie within LITTER_RANGE blocks before it lays no more.
enum { MEAL_HEALTH = 4, DROP_WAIT = 10, MOST_LITTER = 16, LITTER_RANGE = 12 };

static int kin_near(const CreatureContext *context, const Entity *entity) {
    const EntityList *near =
        sense_creatures(context, entity->body, entity->position, CROWDING_RANGE);
    int count = 0;
    for (size_t i = 0; i < near->count; i++)
        count += near->items[i]->creature->species == entity->creature->species;
    return count;
}

static bool plan_meal(const CreatureContext *context, const Entity *entity, Handling *handling,
                      Error *error) {
    const Creature *creature = entity->creature;
    const Species *species = creature->species;
    *handling = HANDLING_FEED;
    if (species->tameable && !creature_is_tame(creature)) {
        if (creature->trust + 1 >= TAMING_MEALS) *handling = HANDLING_TAME;
        return true;
    }
    if (creature->health < species->health || context->tick < creature->grown_at) return true;
    if (species_behaviour(species, BEHAVIOUR_BREED) == NULL ||
        context->tick < creature->breeds_at || context->tick < creature->loves_until)
        return FAIL(error, "has_had_enough|it has had enough for now");
    *handling = HANDLING_COURT;
    return kin_near(context, entity) < CROWDING ||
           FAIL(error, "too_crowded|there are too many of its kind here for it to breed");
}

bool handling_plan(const CreatureContext *context, const Entity *entity, const Player *player,
                   Handling *handling, Error *error) {
    const Creature *creature = entity->creature;
    Sighting seen = creature_sighting(entity, context->tick);
    CreatureUse use =
        creature_use_of(&seen, player, context_volume(context, entity->body)->content);
    *handling = HANDLING_NONE;
    if (use == CREATURE_USE_NONE || use == CREATURE_USE_TALK) return true;
    if (use == CREATURE_USE_FEED || use == CREATURE_USE_TAME)
        return plan_meal(context, entity, handling, error);
    if (use == CREATURE_USE_SHEAR) {
        *handling = HANDLING_HARVEST;
        return !creature_use_is_futile(use, &seen) ||
               FAIL(error, "nothing_to_take|it has nothing to give yet");
    }
    if (creature_is_tame(creature) && strcmp(creature->owner, player->name) != 0)
        return FAIL(error, "not_yours|it belongs to %s", creature->owner);
    if (use == CREATURE_USE_ITEM) return true;
    if (use == CREATURE_USE_RIDE) {
        *handling = HANDLING_MOUNT;
        if (sighting_has(&seen, MARK_YOUNG))
            return FAIL(error, "too_young|it is too young to be ridden");
        return creature->rider < 0 || FAIL(error, "already_ridden|someone is riding it");
    }
    *handling = creature->sitting ? HANDLING_STAND : HANDLING_SIT;
    return true;
}

void creature_pen(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    if (creature->kept || creature_is_hunter(creature)) return;
    if (!creature->penned) entities_touch(context->entities, entity);
    creature->penned = true;
    creature->pen = entity->position;
}

void creature_tame(const CreatureContext *context, Entity *entity, const Player *owner) {
    Creature *creature = entity->creature;
    snprintf(creature->owner, sizeof creature->owner, "%s", owner != NULL ? owner->name : "");
    creature->kept = true;
    creature->sitting = false;
    creature->mind.home = creature->motion.pose.soles;
    creature->mind.alarmed_until = 0;
    mind_clear(creature, context->tick);
    entities_touch(context->entities, entity);
}

static void feed(const CreatureContext *context, Entity *entity, Player *player,
                 Handling handling) {
    Creature *creature = entity->creature;
    if (player->mode == MODE_SURVIVAL)
        slot_take(&player->inventory.slots[player->inventory.selected], 1);
    creature->health = min_int(creature->health + MEAL_HEALTH, creature->species->health);
    creature->trust = min_int(creature->trust + 1, TAMING_MEALS);
    if (context->tick < creature->grown_at) creature->grown_at -= CHILDHOOD / 10;
    if (handling == HANDLING_COURT) creature->loves_until = context->tick + LOVE;
    if (handling == HANDLING_TAME) creature_tame(context, entity, player);
}

void handling_apply(const CreatureContext *context, Entity *entity, Player *player,
                    Handling handling) {
    Creature *creature = entity->creature;
    const Produce *produce = &creature->species->produce;
    if (handling == HANDLING_NONE) return;
    if (handling <= HANDLING_TAME) {
        feed(context, entity, player, handling);
    } else if (handling == HANDLING_HARVEST) {
        creature->produce_at = context->tick + produce->every;
        creature_drop(context, entity, (Amount){produce->item, produce->count});
        if (player->mode == MODE_SURVIVAL)
            player_wear_down(player, &player->inventory.slots[player->inventory.selected]);
    } else {
        creature->sitting = handling == HANDLING_SIT;
        mind_clear(creature, context->tick);
        if (creature->sitting) creature_show(creature, ACTIVITY_SIT, context->tick);
    }
    creature->kept = true;
    entities_touch(context->entities, entity);
}

bool creature_rename(const CreatureContext *context, Entity *entity, const char *name,
                     Error *error) {
    Creature *creature = entity->creature;
    if (strlen(name) >= sizeof creature->name || !text_is_line(name))
        return FAIL(error, "bad_creature_name|a name must be one line of at most %d bytes",
                    CREATURE_NAME_SIZE - 1);
    snprintf(creature->name, sizeof creature->name, "%s", name);
    creature->kept = true;
    entities_touch(context->entities, entity);
    return true;
}

void creature_breed(const CreatureContext *context, Entity *entity, Entity *mate) {
    Entity *parents[] = {entity, mate};
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        parents[i]->creature->loves_until = 0;
        parents[i]->creature->breeds_at = context->tick + BROOD_PAUSE;
        entities_touch(context->entities, parents[i]);
    }
    const Creature *parent = entity->creature;
    const Pose *pose = &parent->motion.pose;
    Entity *born = creatures_add(
        context, entity->body,
        creature_create(parent->species, pose->soles, pose->region, pose->aim.heading));
    if (born == NULL) return;
    born->creature->kept = true;
    born->creature->trust = parent->trust;
    born->creature->grown_at = context->tick + CHILDHOOD;
    memcpy(born->creature->owner, parent->owner, sizeof parent->owner);
    ARRAY_PUSH(context->population->incidents,
               (Incident){INCIDENT_BIRTH, born->id, .from = born->position});
}

void creature_drop(const CreatureContext *context, const Entity *entity, Amount amount) {
    const Content *content = context_volume(context, entity->body)->content;
    Vec3 up = direction_vector(
        space_region_at(&context->system->bodies[entity->body].space, entity->position));
    entities_add(context->entities, (Entity){.kind = ENTITY_DROP,
                                             .body = entity->body,
                                             .position = entity->position,
                                             .velocity = vec3_scale(up, 3),
                                             .drop = {slot_of(content, amount.item, amount.count),
                                                      .wait = DROP_WAIT}});
}

// Dropped items never decay, so only kept ones lay, and only while their produce is picked up.
void creature_lay(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    const Produce *produce = &creature->species->produce;
    if (produce->item == STATE_AIR || produce->tool != STATE_AIR || !creature_is_kept(creature) ||
        context->tick < creature->produce_at || context->tick < creature->grown_at)
        return;
    EntityList *near = &context->population->nearby;
    entities_within(context->entities, entity->body,
                    box_grow(box_of_cell(cell_of(entity->position)), LITTER_RANGE), near);
    int litter = 0;
    for (size_t i = 0; i < near->count; i++) {
        const Entity *other = near->items[i];
        if (other->kind == ENTITY_DROP && other->drop.stack.item == produce->item)
            litter += other->drop.stack.count;
    }
    if (litter >= MOST_LITTER) return;
    creature->produce_at = context->tick + produce->every;
    creature_drop(context, entity, (Amount){produce->item, produce->count});
    entities_touch(context->entities, entity);
}
