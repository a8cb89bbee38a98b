// Keeping company: with an owner, a mate, whoever holds food, and the herd.
#include "sim/creatures/behaviours.h"
#include "sim/creatures/keeping.h"

// Blocks: at which it stops before a player, and before a mate.
#define HEEL 2.2
#define NUZZLE 1.4

// Ticks: for which two stay together before their young is born, and for which it waits for food
// that has been put away.
enum { COURTSHIP = 60, HOPE = 30 };

bool behave_follow(Thought *thought) {
    const Species *species = thought->creature->species;
    const Player *owner = sense_owner(thought->context, thought->creature);
    if (owner == NULL || owner->motion.body != thought->entity->body) return false;
    Vec3 soles = thought->mind->home = owner->motion.pose.soles;
    double distance = distance_between(soles, thought->soles);
    if (distance <= (thought_is_running(thought) ? HEEL : thought_range(thought))) return false;
    thought_claim(thought);
    thought_look_at(thought, owner->motion.pose.eye);
    thought_approach(thought, soles, HEEL,
                     distance > HEEL + 1 ? species->run_speed : species->walk_speed);
    return true;
}

static bool is_in_love(const Thought *thought, const Entity *entity) {
    return entity != NULL && creature_is_alive(entity->creature) &&
           entity->body == thought->entity->body &&
           entity->creature->species == thought->creature->species &&
           thought->context->tick < entity->creature->loves_until;
}

static Entity *find_mate(const Thought *thought) {
    const EntityList *near = sense_creatures(thought->context, thought->entity->body,
                                             thought->soles, thought_range(thought));
    Entity *mate = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < near->count; i++) {
        double distance = distance_between(near->items[i]->position, thought->soles);
        if (near->items[i] == thought->entity || !is_in_love(thought, near->items[i]) ||
            distance >= least)
            continue;
        least = distance;
        mate = near->items[i];
    }
    return mate;
}

bool behave_breed(Thought *thought) {
    Mind *mind = thought->mind;
    Entity *mate = is_in_love(thought, thought->entity) ? find_mate(thought) : NULL;
    if (mate == NULL) return false;
    thought_claim(thought);
    thought_look_at(thought, mate->position);
    const Species *species = thought->creature->species;
    mind->faces = thought_approach(thought, mate->creature->motion.pose.soles, NUZZLE,
                                   (species->walk_speed + species->run_speed) / 2);
    mind->phase = mind->faces ? mind->phase + THINK_PERIOD : 0;
    if (mind->phase >= COURTSHIP) creature_breed(thought->context, thought->entity, mate);
    return true;
}

bool behave_lure(Thought *thought) {
    Mind *mind = thought->mind;
    Creature *creature = thought->creature;
    const Player *player = thought_nearest_player(thought, thought_sees_food);
    if (player == NULL) return thought_is_running(thought) && thought->context->tick < mind->until;
    thought_claim(thought);
    mind->until = thought->context->tick + HOPE;
    mind->home = thought->soles;
    thought_look_at(thought, player->motion.pose.eye);
    const Species *species = creature->species;
    mind->faces = thought_approach(thought, player->motion.pose.soles, HEEL,
                                   (species->walk_speed + species->run_speed) / 2);
    if (mind->faces) creature_pen(thought->context, thought->entity);
    return true;
}

// It goes toward the middle of its kind, or the way that they are going.
bool behave_herd(Thought *thought) {
    if (thought_is_running(thought)) return route_is_under_way(&thought->mind->route);
    if (!thought->looks_round || !thought_is_due(thought) || thought->mind->behaviour != 0)
        return false;
    thought_postpone(thought);
    const Species *species = thought->creature->species;
    const EntityList *near = sense_creatures(thought->context, thought->entity->body,
                                             thought->soles, 2 * thought_range(thought));
    Vec3 sum = vec3_of(0, 0, 0);
    int count = 0;
    for (size_t i = 0; i < near->count; i++) {
        const Entity *other = near->items[i];
        if (other == thought->entity || other->creature->species != species) continue;
        sum = vec3_add(sum, vec3_sub(vec3_step(other->position, other->velocity, 3),
                                     thought->entity->position));
        count++;
    }
    double distance = count > 0 ? vec3_length(sum) / count : 0;
    bool young = thought->context->tick < thought->creature->grown_at;
    if (distance < thought_range(thought) / (young ? 4 : 2)) return false;
    thought_claim(thought);
    return route_along(thought->context, thought->entity, sum, (int)(distance * 0.7) + 1,
                       species->walk_speed);
}
