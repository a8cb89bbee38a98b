// What a creature does when nothing presses: it wanders, or goes to a spot and there sleeps,
// grazes, perches or performs its habit.
#include "sim/creatures/behaviours.h"
#include "sim/creatures/keeping.h"
#include "sim/creatures/locomotion.h"
#include "sim/creatures/places.h"

enum { PHASE_GOING, PHASE_THERE };

// Columns that it tries for a spot, and the cells of each above and below its own height.
enum { TRIES = 12, ABOVE = 2, BELOW = 8 };

// Ticks of a habit's jump.
enum { LEAP_TICKS = 30 };

// Blocks: how far a tame one strays.
#define TETHER 6.0

// Blocks: one that talks stands still for a player who is so near.
#define EARSHOT 4.0

static bool likes(const Thought *thought, Cell cell) {
    State state = volume_get(thought->volume, cell);
    return state != STATE_AIR &&
           likings_have(&thought->behaviour->blocks, item_of(thought->volume->content, state));
}

// The liked block that it is in, on or beside. That becomes the mind's `spot`.
static bool is_at_liked_block(Thought *thought) {
    Cell here = cell_of(thought->entity->position);
    for (int side = -1; side < DIRECTION_COUNT; side++) {
        Cell cell = side < 0 ? here : cell_step(here, (Direction)side);
        if (!likes(thought, cell)) continue;
        thought->mind->spot = cell;
        return true;
    }
    return false;
}

// The first block down a column, which must be a liked one or, if it likes none, any solid.
static bool find_spot(Thought *thought, Vec3 *soles) {
    const Volume *volume = thought->volume;
    Vec3 up = creature_up(thought->creature);
    Vec3 way = vec3_flatten(
        vec3_scale(creature_random_way(thought->creature), thought_range(thought)), up);
    Cell cell = cell_of(vec3_step(vec3_add(thought->entity->position, way), up, ABOVE));
    if (!volume_is_ready(volume, box_grow(box_of_cell(cell), ABOVE + BELOW))) return false;
    Direction down = direction_opposite(space_owner(&volume->space, cell));
    for (int i = 0; i < ABOVE + BELOW; i++, cell = cell_step(cell, down)) {
        const StateInfo *info = volume_info(volume, cell);
        bool liked = thought->behaviour->blocks.count > 0 ? likes(thought, cell) : info->solid;
        if (!liked && !info->solid) continue;
        thought->mind->spot = cell;
        *soles = vec3_step(cell_centre(cell), direction_vector(down), info->solid ? -0.6 : -0.2);
        return liked && i > 0;
    }
    return false;
}

// False if there is no spot to be found just now.
static bool set_out(Thought *thought) {
    Creature *creature = thought->creature;
    const Behaviour *behaviour = thought->behaviour;
    bool flies = creature->species->moves == FLIES;
    bool here = behaviour->blocks.count > 0 ? !flies && is_at_liked_block(thought)
                                            : !flies || thought->mind->landed;
    if (here) {
        if (behaviour->blocks.count == 0) thought->mind->spot = cell_of(thought->entity->position);
        thought_claim(thought);
        return true;
    }
    for (int i = 0; i < TRIES; i++) {
        Vec3 soles;
        if (!find_spot(thought, &soles) ||
            (flies && !route_is_clear(thought->volume, creature, soles)))
            continue;
        thought_claim(thought);
        route_to(thought->context, thought->entity, soles, flies ? 0.15 : 0.8,
                 creature->species->walk_speed);
        return true;
    }
    return false;
}

// A swimmer jumps only from just under the surface, and straight up, so that it falls back in.
static void leap(Thought *thought) {
    const Creature *creature = thought->creature;
    Cell above = cell_step(cell_of(thought->entity->position), creature->motion.pose.region);
    if (creature->species->moves == SWIMS && volume_get(thought->volume, above) != STATE_AIR)
        return;
    double speed = (double)thought->behaviour->leap / SIXTEENTHS;
    locomotion_throw(thought->entity, vec3_scale(creature_up(creature), speed), LEAP_TICKS);
}

static bool arrive(Thought *thought) {
    static const Activity activities[BEHAVIOUR_KINDS] = {[BEHAVIOUR_SLEEP] = ACTIVITY_SLEEP,
                                                         [BEHAVIOUR_GRAZE] = ACTIVITY_GRAZE,
                                                         [BEHAVIOUR_HABIT] = ACTIVITY_HABIT,
                                                         [BEHAVIOUR_PERCH] = ACTIVITY_SIT};
    Mind *mind = thought->mind;
    Creature *creature = thought->creature;
    const Behaviour *behaviour = thought->behaviour;
    if (distance_between(cell_centre(mind->spot), thought->entity->position) > 2) return false;
    if (creature->species->moves == FLIES) {
        mind->landed |= volume_info(thought->volume, mind->spot)->solid;
        thought->entity->resting = false;
    }
    mind->phase = PHASE_THERE;
    mind->until = behaviour->kind == BEHAVIOUR_HABIT ? thought->context->tick + behaviour->lasts
                                                     : thought_later(thought, behaviour->lasts);
    creature_show(creature, activities[behaviour->kind], thought->context->tick);
    if (behaviour->kind != BEHAVIOUR_HABIT) return true;
    if (behaviour->leap > 0) leap(thought);
    ARRAY_PUSH(thought->context->population->incidents,
               (Incident){INCIDENT_HABIT, thought->entity->id, .from = cell_centre(mind->spot)});
    return true;
}

static bool goes_on(Thought *thought) {
    Mind *mind = thought->mind;
    if (mind->phase == PHASE_GOING) return route_is_under_way(&mind->route) || arrive(thought);
    if (thought->behaviour->kind == BEHAVIOUR_SLEEP) return true;
    if (thought->context->tick < mind->until) return true;
    if (thought->behaviour->kind == BEHAVIOUR_HABIT)
        creature_lay(thought->context, thought->entity);
    return false;
}

static bool is_settled(const Thought *thought) {
    const Motion *motion = &thought->creature->motion;
    return !thought_is_alarmed(thought) &&
           (thought->creature->species->moves == SWIMS ? motion->flying : motion->wet == 0);
}

bool behave_pastime(Thought *thought) {
    if (!thought_is_running(thought)) {
        // It finishes a walk first.
        if (!thought_is_due(thought) || route_is_under_way(&thought->mind->route)) return false;
        thought_postpone(thought);
        return is_settled(thought) && set_out(thought) && goes_on(thought);
    }
    if (thought->mind->stunned > 0 || (is_settled(thought) && goes_on(thought))) return true;
    thought_postpone(thought);
    return false;
}

static bool is_within_earshot(const Thought *thought, const Player *player) {
    return distance_between(player->motion.pose.soles, thought->soles) < EARSHOT;
}

static bool has_strayed(const Thought *thought) {
    const Creature *creature = thought->creature;
    return creature->tethered && distance_between(creature->post, thought->soles) >
                                     (double)creature->species->tether / SIXTEENTHS;
}

// One that has fallen in makes for a shore that it sees, or else keeps straight on.
bool behave_wander(Thought *thought) {
    Mind *mind = thought->mind;
    Creature *creature = thought->creature;
    const Motion *motion = &creature->motion;
    bool adrift = motion->wet > 0 && creature->species->moves != SWIMS;
    if (creature->species->talks && !adrift &&
        thought_nearest_player(thought, is_within_earshot) != NULL)
        return false;
    if (thought_is_running(thought) && route_is_under_way(&mind->route)) return true;
    if (thought_is_running(thought)) thought_postpone(thought);
    if ((!thought_is_due(thought) && !adrift) || (!motion->on_ground && !motion->flying && !adrift))
        return false;
    thought_claim(thought);
    if (!adrift && has_strayed(thought)) {
        route_to(thought->context, thought->entity, creature->post, 1.5,
                 creature->species->walk_speed);
        return true;
    }
    Vec3 way = vec3_step(creature_random_way(creature), motion->pose.aim.heading, adrift ? 3 : 0.4);
    if (creature_is_tame(creature) && distance_between(mind->home, thought->soles) > TETHER)
        way = vec3_sub(mind->home, thought->soles);
    int blocks = 1 + (int)(thought_range(thought) * (0.25 + 0.75 * creature_chance(creature)));
    Vec3 shore;
    if (adrift && find_spot(thought, &shore) &&
        volume_get(thought->volume, cell_of(shore)) == STATE_AIR) {
        route_to(thought->context, thought->entity, shore, 0.8, creature->species->walk_speed);
    } else {
        route_along(thought->context, thought->entity, way, blocks, creature->species->walk_speed);
    }
    return true;
}
