// Running from a danger, or curling up before it.
#include "sim/creatures/behaviours.h"

// Ticks for which it goes on after it last met the danger; and blocks that it runs at a time.
enum { FRIGHT = 90, DASH = 8 };

// The share of its range at which it notices a player who sneaks.
#define SNEAKING_RANGE 0.3

static bool is_frightening(const Thought *thought, const Player *player) {
    const Pose *pose = &player->motion.pose;
    bool sneaks = pose->height < stature_height(pose, STATURE_STANDING);
    return !thought_sees_food(thought, player) &&
           (!sneaks || distance_between(pose->soles, thought->soles) <
                           SNEAKING_RANGE * thought_range(thought));
}

// Sets the mind's `danger`.
static bool meets_danger(Thought *thought) {
    Mind *mind = thought->mind;
    const Creature *creature = thought->creature;
    int body = thought->entity->body;
    Quarry quarry;
    if (thought_minds(thought, STIMULUS_ATTACKERS) && thought_is_alarmed(thought)) {
        if (sense_target(thought->context, body, mind->foe, &quarry)) mind->danger = quarry.soles;
        return true;
    }
    if (creature_is_tame(creature)) return false;
    // One that has been fed knows people.
    const Player *player = thought_minds(thought, STIMULUS_PLAYERS) && creature->trust == 0
                               ? thought_nearest_player(thought, is_frightening)
                               : NULL;
    if (player != NULL) {
        mind->danger = player->motion.pose.soles;
        return true;
    }
    if (thought_minds(thought, STIMULUS_HUNTERS) && mind->hunter != 0 &&
        sense_target(thought->context, body, (Target){.creature = mind->hunter}, &quarry) &&
        distance_between(quarry.soles, thought->soles) < thought_range(thought)) {
        mind->danger = quarry.soles;
        return true;
    }
    Cell lamp;
    if (!thought_minds(thought, STIMULUS_LIGHT) || !thought->looks_round ||
        !sense_lamplight(thought->volume, cell_of(thought->entity->position), BRIGHT_LIGHT, &lamp))
        return false;
    mind->danger = cell_centre(lamp);
    return true;
}

bool behave_flee(Thought *thought) {
    Mind *mind = thought->mind;
    Creature *creature = thought->creature;
    int64_t tick = thought->context->tick;
    if (meets_danger(thought)) {
        thought_claim(thought);
        mind->until = tick + FRIGHT;
    } else if (!thought_is_running(thought) || tick >= mind->until) {
        return false;
    }
    if (thought->behaviour->kind == BEHAVIOUR_HIDE) {
        creature_show(creature, ACTIVITY_HIDE, tick);
        return true;
    }
    creature_show(creature, ACTIVITY_FLEE, tick);
    bool has_footing =
        creature->motion.on_ground || creature->motion.flying || creature->motion.wet > 0;
    if (has_footing && !route_is_under_way(&mind->route)) {
        Vec3 away = vec3_step(vec3_sub(thought->soles, mind->danger),
                              creature->motion.pose.aim.heading, 0.01);
        route_along(thought->context, thought->entity, away, DASH, creature->species->run_speed);
    }
    return true;
}
