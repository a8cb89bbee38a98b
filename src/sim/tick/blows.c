#include "sim/tick/blows.h"

#include "sim/tick/hits.h"

// Blocks.
#define BLOW_REACH 3.0

enum { BLOW_HARM = 1 };

// How far along a ray it enters a box; INFINITY if it misses.
static double distance_to(Bounds box, Vec3 from, Vec3 along) {
    double enters = 0;
    double leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        double step = along.axis[axis] != 0 ? along.axis[axis] : 1e-12;
        double low = (box.low.axis[axis] - from.axis[axis]) / step;
        double high = (box.high.axis[axis] - from.axis[axis]) / step;
        enters = fmax(enters, fmin(low, high));
        leaves = fmin(leaves, fmax(low, high));
    }
    return enters <= leaves ? enters : INFINITY;
}

void blow_strike(Sim *sim, const Player *player) {
    if (!sim->pvp || sim->peaceful || player->role == ROLE_VISITOR) return;
    const Pose *pose = &player->motion.pose;
    RayHit wall = {.distance = BLOW_REACH};
    bool walled = ray_cast(sim_volume(sim, player), pose->eye, pose_forward(pose), BLOW_REACH,
                           RAY_MEETS_SOLIDS, &wall);
    double nearest = walled ? wall.distance : BLOW_REACH;
    Player *victim = NULL;
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *other = sim->players.items[i];
        if (other == player || !other->online || other->motion.body != player->motion.body)
            continue;
        double distance =
            distance_to(pose_bounds(&other->motion.pose), pose->eye, pose_forward(pose));
        if (distance >= nearest) continue;
        nearest = distance;
        victim = other;
    }
    if (victim != NULL)
        sim_hit_player(sim, victim,
                       (Hit){BLOW_HARM, HARM_BLOW, {BY_PLAYER, player->id}, pose_forward(pose)});
}
