#include "sim/tick/riding.h"

#include "sim/creatures/behaviours.h"
#include "sim/creatures/locomotion.h"
#include "sim/movement/mount.h"
#include "sim/tick/encounters.h"

// Blocks by which a mount may have strayed from a rider who comes back.
#define STRAYING 3.0

static bool climb_on(Sim *sim, Player *player, Entity *entity, Error *error) {
    // A mod may have had its say in between.
    if (entity == NULL || !creature_is_alive(entity->creature) ||
        entity->body != player->motion.body)
        return FAIL(error, "cannot_be_done|that cannot be done now");
    const Species *species = entity->creature->species;
    const Pose *pose = &entity->creature->motion.pose;
    Mount mount = {entity->id, clamp_int(species->seat, LOWEST_SEAT, HIGHEST_SEAT),
                   clamp_int(species->run_speed, 0, FASTEST_PACE)};
    if (!mount_take(&player->motion, sim_volume(sim, player), mount, pose->soles, pose->region))
        return FAIL(error, "no_room_to_ride|there is no room to ride here");
    player->voyage = (Voyage){0};
    player->on_jetpack = false;
    riding_carry(sim, player);
    return true;
}

bool riding_use_creature(Sim *sim, Player *player, EntityId id, Handling *handling, Error *error) {
    return sim_use_creature(sim, player, entities_find(&sim->entities, id), handling, error) &&
           (*handling != HANDLING_MOUNT ||
            climb_on(sim, player, entities_find(&sim->entities, id), error));
}

static bool bears(const Entity *entity, const Player *player) {
    if (entity == NULL || !creature_is_alive(entity->creature) ||
        entity->body != player->motion.body)
        return false;
    const Creature *creature = entity->creature;
    Vec3 apart = vec3_sub(creature->motion.pose.soles, player->motion.pose.soles);
    return creature->rider == player->id || (creature->rider < 0 && vec3_length(apart) < STRAYING);
}

void riding_carry(Sim *sim, Player *player) {
    Motion *rider = &player->motion;
    if (rider->mount.id == 0) return;
    Entity *entity = entities_find(&sim->entities, rider->mount.id);
    if (!bears(entity, player)) {
        if (volume_has(sim_volume(sim, player), movement_reach(rider)))
            mount_leave(rider, sim_volume(sim, player));
        return;
    }
    Creature *creature = entity->creature;
    Motion *motion = &creature->motion;
    if (creature->rider < 0) mind_clear(creature, sim->tick);
    creature->rider = player->id;
    if (vec3_length(vec3_sub(motion->pose.soles, rider->pose.soles)) > 0 ||
        motion->pose.region != rider->pose.region) {
        CreatureContext context = sim_creature_context(sim);
        locomotion_teleport(&context, entity, rider->body, rider->pose.soles, rider->pose.region);
    }
    motion->pose.aim.heading = rider->pose.aim.heading;
    motion->velocity = rider->velocity;
    motion->on_ground = rider->on_ground;
}
