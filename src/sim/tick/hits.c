#include "sim/tick/hits.h"

#include "sim/player/vitals.h"

// Blocks a second. The hop is lower where gravity is weaker, so that it lasts as long.
#define KNOCK_SPEED 7.0
#define HOP_SPEED 4.5

bool sim_can_hit_player(const Sim *sim, const Player *player, Culprit culprit) {
    return player->online && sim_can_harm(sim, player) && player->vitals.grace == 0 &&
           (culprit.kind != BY_PLAYER || sim->pvp);
}

// It changes only the velocity, so a client that replays its moves from there gets the same flight.
static void knock_back(Motion *motion, Vec3 along, double gravity) {
    Vec3 up = direction_vector(motion->pose.region);
    double rising = motion->on_ground ? HOP_SPEED * fmin(gravity / HOME_GRAVITY, 1)
                                      : vec3_dot(motion->velocity, up);
    motion->velocity =
        vec3_step(vec3_scale(vec3_unit(vec3_flatten(along, up)), KNOCK_SPEED), up, rising);
    motion->on_ground = false;
}

// Returns the strongest piece, or air.
static State wear_armour_down(Player *player, const Content *content) {
    State strongest = STATE_AIR;
    for (int worn = SLOT_ARMOUR; worn < SLOT_GEAR; worn++) {
        Slot *piece = &player->inventory.slots[worn];
        if (content_block(content, piece->item)->item.armour >
            content_block(content, strongest)->item.armour)
            strongest = piece->item;
        player_wear_down(player, piece);
    }
    return strongest;
}

bool sim_hit_player(Sim *sim, Player *player, Hit hit) {
    Vitals *vitals = &player->vitals;
    if (!sim_can_hit_player(sim, player, hit.culprit) || vitals->hurt_cooldown > 0) return false;
    const Content *content = sim_volume(sim, player)->content;
    int parts = vitals->scratches +
                hit.damage * (ARMOUR_PARTS - equipment_armour(&player->inventory, content));
    int before = vitals->wounds;
    vitals_wound(vitals, parts / ARMOUR_PARTS, hit.harm, hit.culprit);
    vitals->scratches = parts % ARMOUR_PARTS;
    vitals->hurt_cooldown = HIT_PAUSE;
    vitals->hit_from = vec3_scale(vec3_unit(hit.along), -1);
    knock_back(&player->motion, hit.along, sim->system->bodies[player->motion.body].gravity);
    player_announce(player, EVENT_HIT, player->motion.pose.eye, wear_armour_down(player, content));
    sim_note_harm(sim, player, vitals->wounds - before);
    return true;
}
