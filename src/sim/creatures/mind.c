// Chooses among a creature's behaviours, and has what they share.
#include "sim/creatures/behaviours.h"
#include "sim/creatures/creatures.h"

// Thoughts between two looks at the other creatures.
enum { LOOK_PERIOD = 5 };

// Ticks: for which it watches a player and then looks away, and waits at the rim of a light.
enum { GLANCE = 200, SHYING = 90 };

// Blocks: how far inside AWAKE_RADIUS a wild one turns back.
enum { RIM = 10 };

// Blocks: within which it minds a hunter, and looks for one that stands in its own place.
#define HUNTER_RANGE 12.0
#define ELBOW_ROOM 1.0

void mind_clear(Creature *creature, int64_t tick) {
    Mind *mind = &creature->mind;
    mind->behaviour = mind->phase = 0;
    mind->target = (Target){0};
    mind->faces = false;
    route_stop(&mind->route);
    if (creature->health > 0) creature_show(creature, ACTIVITY_IDLE, tick);
}

void thought_claim(Thought *thought) {
    if (thought_is_running(thought)) return;
    mind_clear(thought->creature, thought->context->tick);
    thought->mind->behaviour = thought->index + 1;
}

int64_t thought_later(Thought *thought, int ticks) {
    return thought->context->tick + (int64_t)(ticks * (0.5 + creature_chance(thought->creature)));
}

bool thought_is_due(const Thought *thought) {
    return thought->context->tick >= thought->mind->ready[thought->index];
}

void thought_postpone(Thought *thought) {
    thought->mind->ready[thought->index] = thought_later(thought, thought->behaviour->every);
}

static const Player *nearest_player(const Thought *thought, double range,
                                    bool (*test)(const Thought *thought, const Player *player)) {
    const Population *population = thought->context->population;
    const Player *nearest = NULL;
    double least = range * range;
    for (size_t i = 0; i < population->online.count; i++) {
        const Player *player = population->online.items[i];
        Vec3 way = vec3_sub(player->motion.pose.soles, thought->soles);
        if (vec3_dot(way, way) >= least || player->motion.body != thought->entity->body ||
            (test != NULL && !test(thought, player)))
            continue;
        least = vec3_dot(way, way);
        nearest = player;
    }
    return nearest;
}

const Player *thought_nearest_player(const Thought *thought,
                                     bool (*test)(const Thought *thought, const Player *player)) {
    return nearest_player(thought, thought_range(thought), test);
}

bool thought_sees_food(const Thought *thought, const Player *player) {
    return player->role > ROLE_VISITOR && likings_have(&thought->creature->species->food,
                                                       inventory_hand(&player->inventory)->item);
}

void thought_look_at(Thought *thought, Vec3 point) {
    const Creature *creature = thought->creature;
    double height = 0.85 * creature->species->height / SIXTEENTHS;
    thought->mind->gaze =
        vec3_unit(vec3_sub(point, vec3_step(thought->soles, creature_up(creature), height)));
}

bool thought_approach(Thought *thought, Vec3 soles, double near, int speed) {
    Route *route = &thought->mind->route;
    double distance = distance_between(soles, thought->soles);
    if (distance <= near) {
        route_stop(route);
        route->failures = 0;
        route->retry = 0;
        return true;
    }
    // The farther they are, the more they may move before the way is wrong.
    if (route->next >= route->count - 1 ||
        distance_between(soles, route->goal) > fmax(distance / 4, 0.7))
        route_to(thought->context, thought->entity, soles, fmax(near - 0.3, 0.75), speed);
    route->speed = (double)speed / SIXTEENTHS;
    return false;
}

static bool minds_hunters(const Species *species) {
    for (int i = 0; i < species->behaviour_count; i++) {
        if ((species->behaviours[i].stimuli >> STIMULUS_HUNTERS & 1) != 0) return true;
    }
    return false;
}

static void look_for_hunters(Thought *thought) {
    const Population *population = thought->context->population;
    double least = HUNTER_RANGE * HUNTER_RANGE;
    thought->mind->hunter = 0;
    for (size_t i = 0; i < population->hunters.count; i++) {
        const Prowler *hunter = &population->hunters.items[i];
        Vec3 way = vec3_sub(hunter->position, thought->soles);
        if (vec3_dot(way, way) >= least || hunter->body != thought->entity->body ||
            hunter->id == thought->entity->id)
            continue;
        least = vec3_dot(way, way);
        thought->mind->hunter = hunter->id;
    }
}

static bool is_in_the_way(const Entity *entity, const Entity *other) {
    const Creature *creature = entity->creature;
    double room = (creature->species->width + other->creature->species->width) / 2.0 / SIXTEENTHS;
    return other->id < entity->id && !route_is_under_way(&other->creature->mind.route) &&
           distance_between(creature->motion.pose.soles, other->creature->motion.pose.soles) < room;
}

// Of two that stand, lie or fight in one place, the younger steps aside, unless it is courting.
static bool make_way(Thought *thought) {
    Entity *entity = thought->entity;
    Creature *creature = thought->creature;
    if (!creature->motion.on_ground || route_is_under_way(&thought->mind->route) ||
        thought->context->tick < creature->loves_until)
        return false;
    const EntityList *near =
        sense_creatures(thought->context, entity->body, entity->position, ELBOW_ROOM);
    for (size_t i = 0; i < near->count; i++) {
        if (!is_in_the_way(entity, near->items[i])) continue;
        Vec3 aside = vec3_cross(creature->motion.pose.aim.heading, creature_up(creature));
        Vec3 away = vec3_step(vec3_sub(entity->position, near->items[i]->position), aside,
                              creature_chance(creature) - 0.5);
        mind_clear(creature, thought->context->tick);
        return route_along(thought->context, entity, away, 1, creature->species->walk_speed);
    }
    return false;
}

// A wild one turns back before it strays to where it would stand still. Else they would pile up
// there, while new ones took their places.
static bool turn_back(Thought *thought) {
    Creature *creature = thought->creature;
    if (creature->kept || !route_is_under_way(&thought->mind->route)) return false;
    const Player *player = nearest_player(thought, AWAKE_RADIUS, NULL);
    if (player == NULL) return false;
    Vec3 way = vec3_sub(player->motion.pose.soles, thought->soles);
    if (vec3_length(way) < AWAKE_RADIUS - RIM || vec3_dot(way, creature->motion.velocity) > 0)
        return false;
    mind_clear(creature, thought->context->tick);
    return route_along(thought->context, thought->entity, way, RIM, creature->species->walk_speed);
}

// These two belong to no behaviour, and only an alarm breaks them off.
static bool changes_place(Thought *thought) {
    if (thought_is_alarmed(thought)) return false;
    if (thought->mind->behaviour == 0 && route_is_under_way(&thought->mind->route)) return true;
    return thought->looks_round && (make_way(thought) || turn_back(thought));
}

// One that flees light does not walk into it, unless it has been provoked.
static void shy_from_light(Thought *thought) {
    const Species *species = thought->creature->species;
    Route *route = &thought->mind->route;
    bool shy = false;
    for (int i = 0; i < species->behaviour_count; i++)
        shy |= (species->behaviours[i].stimuli >> STIMULUS_LIGHT & 1) != 0;
    if (!shy || route->next == route->count || thought_is_alarmed(thought) ||
        thought->creature->activity == ACTIVITY_FLEE)
        return;
    Cell ahead = species->moves == WALKS || species->moves == CLIMBS
                     ? route->steps[min_int(route->next + 1, route->count - 1)].place.cell
                     : cell_of(route->goal);
    if (!sense_lamplight(thought->volume, ahead, BRIGHT_LIGHT, &(Cell){0})) return;
    route_stop(route);
    route->retry = thought->context->tick + SHYING;
    route->failures++;
}

static void glance(Thought *thought) {
    Activity activity = thought->creature->activity;
    uint64_t spell = ((uint64_t)thought->context->tick + thought->entity->id * 71) / GLANCE;
    if ((activity != ACTIVITY_IDLE && activity != ACTIVITY_SIT) || spell % 3 == 0) return;
    const Player *player =
        nearest_player(thought, (double)thought->creature->species->sight / SIXTEENTHS, NULL);
    if (player != NULL) thought_look_at(thought, player->motion.pose.eye);
}

static bool choose(Thought *thought) {
    static bool (*const behave[BEHAVIOUR_KINDS])(Thought *) = {
        [BEHAVIOUR_FLEE] = behave_flee,     [BEHAVIOUR_HIDE] = behave_flee,
        [BEHAVIOUR_CHASE] = behave_attack,  [BEHAVIOUR_SHOOT] = behave_attack,
        [BEHAVIOUR_FOLLOW] = behave_follow, [BEHAVIOUR_BREED] = behave_breed,
        [BEHAVIOUR_LURE] = behave_lure,     [BEHAVIOUR_SLEEP] = behave_pastime,
        [BEHAVIOUR_HERD] = behave_herd,     [BEHAVIOUR_GRAZE] = behave_pastime,
        [BEHAVIOUR_HABIT] = behave_pastime, [BEHAVIOUR_PERCH] = behave_pastime,
        [BEHAVIOUR_WANDER] = behave_wander};
    const Species *species = thought->creature->species;
    const Entity *entity = thought->entity;
    for (thought->index = 0; thought->index < species->behaviour_count; thought->index++) {
        thought->behaviour = &species->behaviours[thought->index];
        if (sense_hours(thought->context, entity->body, cell_of(entity->position),
                        thought->behaviour->hours) &&
            behave[thought->behaviour->kind](thought))
            return true;
    }
    return false;
}

void mind_think(const CreatureContext *context, Entity *entity) {
    Creature *creature = entity->creature;
    Mind *mind = &creature->mind;
    uint64_t turn = ((uint64_t)context->tick + entity->id) / THINK_PERIOD;
    Thought thought = {context,
                       entity,
                       creature,
                       mind,
                       context_volume(context, entity->body),
                       creature->motion.pose.soles,
                       .looks_round = turn % LOOK_PERIOD == 0};
    mind->gaze = vec3_of(0, 0, 0);
    if (thought.looks_round && minds_hunters(creature->species)) look_for_hunters(&thought);
    if (creature->sitting) {
        creature_show(creature, ACTIVITY_SIT, context->tick);
    } else if (changes_place(&thought) || choose(&thought)) {
        shy_from_light(&thought);
    } else if (mind->behaviour != 0 || creature->activity != ACTIVITY_IDLE) {
        mind_clear(creature, context->tick);
    }
    if (vec3_dot(mind->gaze, mind->gaze) == 0) glance(&thought);
}
