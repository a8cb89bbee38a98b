// Chasing and shooting. Every blow and shot follows a warning, during which the attacker stands
// still, so whoever steps back in time is missed.
#include "sim/creatures/behaviours.h"
#include "sim/creatures/locomotion.h"
#include "sim/creatures/wounds.h"

// Blocks: between the two bodies when it winds up, and at most when the blow lands; and from which
// it shoots.
#define WIND_UP_GAP 0.7
#define BLOW_GAP 1.1
#define SHOOTING_RANGE 10.0

// It keeps after someone until they are this many times its range away.
#define PERSISTENCE 1.5

// Seconds of a pounce, and the share of its speed that is upward.
#define POUNCE_TIME 0.25
#define POUNCE_LIFT 0.5

// A blow lands this many ticks into the strike. It gives up after so many searches that find no
// way, and then leaves everyone alone for a while.
enum { BLOW_TICK = 4, MOST_FAILURES = 4, SULKING = 10 * TICKS_PER_SECOND };

static bool is_prey(const Thought *thought, const Player *player) {
    return player->mode == MODE_SURVIVAL && player->role > ROLE_VISITOR &&
           player->vitals.grace == 0 && !thought->context->peaceful &&
           strcmp(player->name, thought->creature->owner) != 0;
}

static bool may_attack(const Thought *thought, Target target, Quarry *quarry) {
    return target_is_someone(target) &&
           sense_target(thought->context, thought->entity->body, target, quarry) &&
           distance_between(quarry->soles, thought->soles) <=
               PERSISTENCE * thought_range(thought) &&
           (target.player == 0 ||
            is_prey(thought, thought->context->crowd.players[target.player - 1]));
}

static bool choose_target(const Thought *thought, Target *target, Quarry *quarry) {
    const Mind *mind = thought->mind;
    bool tame = creature_is_tame(thought->creature);
    // A wild animal that can be tamed fights only once it is.
    if (!tame && thought->creature->species->tameable && !creature_is_hunter(thought->creature))
        return false;
    *target = mind->foe;
    if (thought_minds(thought, STIMULUS_ATTACKERS) && thought_is_alarmed(thought) &&
        may_attack(thought, *target, quarry))
        return true;
    *target = mind->target;
    if (thought_is_running(thought) && may_attack(thought, *target, quarry)) return true;
    if (!thought_is_due(thought)) return false;
    *target = (Target){.creature = mind->hunter};
    if (thought_minds(thought, STIMULUS_HUNTERS) && may_attack(thought, *target, quarry) &&
        distance_between(quarry->soles, thought->soles) <= thought_range(thought))
        return true;
    const Player *player = thought_minds(thought, STIMULUS_PLAYERS) && !tame
                               ? thought_nearest_player(thought, is_prey)
                               : NULL;
    *target = player != NULL ? target_player(player) : (Target){0};
    return may_attack(thought, *target, quarry);
}

static Vec3 centre_of(const Creature *creature) {
    return vec3_step(creature->motion.pose.soles, creature_up(creature),
                     creature->motion.pose.height / 2);
}

// From its nose to the nearest point of an upright body.
static double gap_to(const Creature *creature, const Quarry *quarry) {
    Vec3 half = vec3_sub(quarry->centre, quarry->soles);
    Vec3 way = vec3_sub(centre_of(creature), quarry->centre);
    double along = clamp(vec3_dot(way, half) / vec3_dot(half, half), -1, 1);
    return vec3_length(vec3_step(way, half, -along)) - quarry->radius -
           creature->species->length / 2.0 / SIXTEENTHS;
}

static bool is_in_reach(const Volume *volume, const Creature *creature, const Behaviour *behaviour,
                        const Quarry *quarry) {
    double reach = behaviour->kind == BEHAVIOUR_SHOOT
                       ? fmin(SHOOTING_RANGE, (double)behaviour->range / SIXTEENTHS)
                       : WIND_UP_GAP + POUNCE_TIME * behaviour->leap / SIXTEENTHS;
    return gap_to(creature, quarry) <= reach &&
           sense_line(volume, centre_of(creature), quarry->centre);
}

bool behave_attack(Thought *thought) {
    Mind *mind = thought->mind;
    Creature *creature = thought->creature;
    int64_t tick = thought->context->tick;
    Target target;
    Quarry quarry;
    if (!choose_target(thought, &target, &quarry)) return false;
    if (!thought_is_running(thought)) mind->until = 0;
    thought_claim(thought);
    mind->target = target;
    thought_look_at(thought, quarry.centre);
    creature_show(creature, ACTIVITY_HUNT, tick);
    mind->faces = is_in_reach(thought->volume, creature, thought->behaviour, &quarry);
    if (mind->faces) {
        route_stop(&mind->route);
        mind->route.failures = 0;
        if (tick >= mind->until && mind->stunned == 0) creature_show(creature, ACTIVITY_WARN, tick);
        return true;
    }
    if (mind->route.failures >= MOST_FAILURES && !route_is_under_way(&mind->route)) {
        mind->route.failures = 0;
        mind->ready[thought->index] = tick + SULKING;
        mind->alarmed_until = 0;
        return false;
    }
    thought_approach(thought, quarry.soles, 0.5, creature->species->run_speed);
    mind->faces = mind->route.next == mind->route.count;
    return true;
}

void attack_close_in(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    Mind *mind = &creature->mind;
    Quarry quarry;
    if (route_is_under_way(&mind->route) &&
        sense_target(context, entity->body, mind->target, &quarry) &&
        is_in_reach(context_volume(context, entity->body), creature,
                    &creature->species->behaviours[mind->behaviour - 1], &quarry))
        route_stop(&mind->route);
}

static void land_blow(const CreatureContext *context, Entity *entity, const Behaviour *behaviour,
                      const Quarry *quarry) {
    Creature *creature = entity->creature;
    Mind *mind = &creature->mind;
    double reach = behaviour->leap > 0 ? WIND_UP_GAP / 2 : BLOW_GAP;
    Vec3 way = vec3_unit(vec3_sub(quarry->centre, centre_of(creature)));
    if (gap_to(creature, quarry) > reach ||
        vec3_dot(way, creature->motion.pose.aim.heading) < -0.2 ||
        !sense_line(context_volume(context, entity->body), centre_of(creature), quarry->centre))
        return;
    mind->hit = true;
    if (mind->target.player != 0) {
        ARRAY_PUSH(context->population->incidents,
                   (Incident){INCIDENT_BLOW, entity->id, mind->target, behaviour->damage,
                              .from = centre_of(creature), .along = way});
    } else {
        creature_hurt(context, entities_find(context->entities, mind->target.creature),
                      (Wound){behaviour->damage, way, {.creature = entity->id}});
    }
}

static void strike(const CreatureContext *context, Entity *entity, const Behaviour *behaviour,
                   const Quarry *quarry) {
    Creature *creature = entity->creature;
    Mind *mind = &creature->mind;
    creature_show(creature, ACTIVITY_STRIKE, context->tick);
    mind->hit = behaviour->kind == BEHAVIOUR_SHOOT;
    mind->faces = false;
    if (behaviour->kind == BEHAVIOUR_SHOOT) {
        ARRAY_PUSH(context->population->incidents,
                   (Incident){INCIDENT_SHOT, entity->id, mind->target, behaviour->damage,
                              behaviour->missile, centre_of(creature), quarry->centre});
    } else if (behaviour->leap > 0) {
        Vec3 way = vec3_step(creature->motion.pose.aim.heading, creature_up(creature), POUNCE_LIFT);
        locomotion_throw(entity, vec3_scale(way, (double)behaviour->leap / SIXTEENTHS),
                         STRIKE_TICKS);
    }
}

void attack_tick(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    Mind *mind = &creature->mind;
    const Behaviour *behaviour = &creature->species->behaviours[mind->behaviour - 1];
    int64_t passed = context->tick - creature->activity_since;
    Quarry quarry;
    if (!sense_target(context, entity->body, mind->target, &quarry)) {
        mind_clear(creature, context->tick);
    } else if (creature->activity == ACTIVITY_WARN) {
        mind->gaze = vec3_unit(vec3_sub(quarry.centre, centre_of(creature)));
        if (passed >= behaviour->warning) strike(context, entity, behaviour, &quarry);
    } else if (passed >= STRIKE_TICKS) {
        creature_show(creature, ACTIVITY_HUNT, context->tick);
        mind->until = context->tick + behaviour->every;
    } else if (!mind->hit && (passed == BLOW_TICK || (behaviour->leap > 0 && passed > 0))) {
        land_blow(context, entity, behaviour, &quarry);
    }
}
