#include "sim/creatures/wounds.h"

#include "content/yield.h"
#include "sim/creatures/behaviours.h"
#include "sim/creatures/keeping.h"
#include "sim/creatures/locomotion.h"

// Blocks a second, of a usual blow; and blocks: the height of the hop that it gives, the fall at
// home that does no harm, and how far a cry is heard.
#define KNOCK_SPEED 5.5
#define KNOCK_HEIGHT 0.35
#define SAFE_FALL 4.5
#define EARSHOT 10.0

// Ticks; and thoughts, for which a swimmer lives on land unharmed, and between two of its flops.
enum { ALARM = 6 * TICKS_PER_SECOND, REELING = 14, BREATH = 50, FLOP_PERIOD = 5 };

// The least damage that throws a hunter back.
enum { STAGGERING = 3 };

static void alarm(const CreatureContext *context, Creature *creature, Target foe, Vec3 danger) {
    creature->mind.foe = foe;
    creature->mind.danger = danger;
    creature->mind.alarmed_until = context->tick + ALARM;
}

void creatures_defend(const CreatureContext *context, const Player *player, const Entity *foe) {
    if (!creature_is_hunter(foe->creature)) return;
    const EntityList *near =
        sense_creatures(context, player->motion.body, player->motion.pose.soles, 2 * EARSHOT);
    for (size_t i = 0; i < near->count; i++) {
        Creature *pet = near->items[i]->creature;
        if (strcmp(pet->owner, player->name) == 0 &&
            species_behaviour(pet->species, BEHAVIOUR_CHASE) != NULL)
            alarm(context, pet, (Target){.creature = foe->id}, foe->position);
    }
}

// A tame one bears no grudge against people.
static void raise_alarm(const CreatureContext *context, Entity *entity, Wound wound) {
    Creature *creature = entity->creature;
    if (wound.by.player != 0) {
        creatures_defend(context, context->crowd.players[wound.by.player - 1], entity);
        if (creature_is_tame(creature)) return;
    }
    Vec3 danger = vec3_sub(entity->position, wound.along);
    alarm(context, creature, wound.by, danger);
    if (!target_is_someone(wound.by) ||
        species_behaviour(creature->species, BEHAVIOUR_HERD) == NULL)
        return;
    const EntityList *near = sense_creatures(context, entity->body, entity->position, EARSHOT);
    for (size_t i = 0; i < near->count; i++) {
        Creature *other = near->items[i]->creature;
        if (other->species == creature->species && !creature_is_tame(other))
            alarm(context, other, wound.by, danger);
    }
}

// Dropped items never decay, so a wild one that dies by itself leaves none.
static void die(const CreatureContext *context, Entity *entity, Wound wound) {
    Creature *creature = entity->creature;
    mind_clear(creature, context->tick);
    creature->rider = -1;
    creature_show(creature, ACTIVITY_DIE, context->tick);
    ARRAY_PUSH(context->population->incidents,
               (Incident){INCIDENT_DEATH, entity->id, wound.by, .from = entity->position});
    if (context->tick < creature->grown_at ||
        (!creature_is_kept(creature) && !target_is_someone(wound.by)))
        return;
    Amount stacks[MAX_DROPS];
    uint64_t luck = hash_combine(hash_combine(context->seed, entity->id), (uint64_t)context->tick);
    int count =
        loot_yield(context_volume(context, entity->body)->content, creature->species->drops,
                   creature->species->drop_count, luck | 1, cell_of(entity->position), stacks);
    for (int i = 0; i < count; i++) creature_drop(context, entity, stacks[i]);
}

// Else a bare hand would keep any hunter at bay, and none of its blows would ever land.
static bool stands_firm(const Creature *creature, Wound wound) {
    return creature_is_hunter(creature) && creature->health > 0 &&
           (wound.damage < STAGGERING || creature->activity == ACTIVITY_WARN);
}

int creature_hurt(const CreatureContext *context, Entity *entity, Wound wound) {
    Creature *creature = entity->creature;
    if (!creature_is_alive(creature) || wound.damage <= 0) return 0;
    if (creature->activity == ACTIVITY_HIDE) wound.damage = (wound.damage + 1) / 2;
    int damage = min_int(wound.damage, creature->health);
    creature->health -= damage;
    creature->sitting = false;
    ARRAY_PUSH(context->population->incidents,
               (Incident){INCIDENT_HARM, entity->id, wound.by, damage, .from = entity->position});
    raise_alarm(context, entity, wound);
    double force = fmin(vec3_length(wound.along), 3);
    if (force > 0 && creature->rider < 0 && !stands_firm(creature, wound)) {
        const Body *body = &context->system->bodies[entity->body];
        Vec3 up = direction_vector(space_region_at(&body->space, entity->position));
        Vec3 away = vec3_scale(vec3_unit(vec3_flatten(wound.along, up)), KNOCK_SPEED * force);
        double hop = creature->motion.on_ground ? sqrt(2 * body->gravity * KNOCK_HEIGHT) : 0;
        locomotion_throw(entity, vec3_step(away, up, hop), REELING);
    }
    if (creature->health == 0) die(context, entity, wound);
    entity->resting = false;
    entities_touch(context->entities, entity);
    return damage;
}

static void flop(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    if (++creature->mind.exposure % FLOP_PERIOD != 0) return;
    if (creature->mind.exposure > BREATH) creature_hurt(context, entity, (Wound){.damage = 1});
    Vec3 way;
    for (int axis = 0; axis < 3; axis++) way.axis[axis] = 3 * creature_chance(creature) - 1.5;
    Vec3 up = creature_up(creature);
    if (creature->motion.on_ground)
        locomotion_throw(entity, vec3_step(vec3_flatten(way, up), up, 4), REELING);
}

void creature_suffer(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    const Block *around =
        volume_medium(context_volume(context, entity->body), cell_of(entity->position))->block;
    if (!creature->species->fireproof)
        creature_hurt(context, entity, (Wound){.damage = (around->rules.burns + 1) / 2});
    if (creature->species->moves != SWIMS) return;
    if (around->shape == SHAPE_LIQUID) {
        creature->mind.exposure = 0;
    } else {
        flop(context, entity);
    }
}

void creature_land(const CreatureContext *context, Entity *entity, double speed) {
    double excess = speed * speed / (2 * HOME_GRAVITY) - SAFE_FALL;
    if (excess > 0 && entity->creature->species->moves == WALKS)
        creature_hurt(context, entity, (Wound){.damage = (int)ceil(excess)});
}
