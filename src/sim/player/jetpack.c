#include "sim/player/jetpack.h"

static int planet_of(const StarSystem *system, int body) {
    return system->bodies[body].kind == BODY_MOON ? system->bodies[body].parent : body;
}

int64_t player_fuel(const Player *player, const Content *content) {
    int64_t ticks = player->fuel;
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        const Slot *slot = &player->inventory.slots[i];
        ticks += (int64_t)slot->count * content_block(content, slot->item)->item.thrust;
    }
    return ticks;
}

unsigned flight_lacks(const Player *player, const Content *content, const StarSystem *system,
                      int body) {
    if (player->mode == MODE_CREATIVE) return 0;
    unsigned gear = inventory_gear(&player->inventory, content);
    const Motion *motion = &player->motion;
    unsigned lacks = 0;
    if ((gear >> GEAR_JETPACK & 1) == 0) lacks |= LACKS_JETPACK;
    if ((gear >> GEAR_SOLAR & 1) == 0 && player_fuel(player, content) == 0 &&
        body_space_share(&system->bodies[motion->body], motion->pose.soles) < 1)
        lacks |= LACKS_FUEL;
    if (body != NO_BODY && (gear >> GEAR_DRIVE & 1) == 0 && motion->body != system->star &&
        planet_of(system, body) != planet_of(system, motion->body))
        lacks |= LACKS_DRIVE;
    return lacks;
}

bool player_can_fly(const Player *player, const Content *content, const StarSystem *system,
                    int body, Error *error) {
    unsigned lacks = flight_lacks(player, content, system, body);
    if ((lacks & LACKS_JETPACK) != 0) return FAIL(error, "no_jetpack|flying takes a jetpack");
    if (player->grounded && player->mode == MODE_SURVIVAL)
        return FAIL(error, "grounded|a jetpack does not work here");
    if ((lacks & LACKS_FUEL) != 0) return FAIL(error, "no_fuel|the jetpack has no fuel");
    return lacks == 0 || FAIL(error, "no_drive|other planets are out of reach without a drive");
}

static bool burn(Player *player, const Content *content) {
    for (int i = 0; player->fuel == 0 && i < INVENTORY_SLOTS; i++) {
        Slot *slot = &player->inventory.slots[i];
        if (slot->count > 0) player->fuel = content_block(content, slot->item)->item.thrust;
        if (player->fuel > 0) slot_take(slot, 1);
    }
    if (player->fuel == 0) return false;
    player->fuel--;
    return true;
}

void jetpack_tick(Player *player, const Content *content, const StarSystem *system, Airspace *air) {
    Motion *motion = &player->motion;
    if (player->grounded && player->on_jetpack && player->mode == MODE_SURVIVAL) {
        player->voyage = (Voyage){0};
        motion->flying = false;
        motion->velocity = vec3_of(0, 0, 0);
    }
    player->on_jetpack = player->on_jetpack && motion->flying && player->mode == MODE_SURVIVAL;
    if (player->mode != MODE_SURVIVAL || (motion->flying && !player->on_jetpack)) return;
    unsigned gear = inventory_gear(&player->inventory, content);
    const Body *body = &system->bodies[motion->body];
    if ((gear >> GEAR_DRIVE & 1) == 0 && system->star != NO_BODY && body->kind == BODY_PLANET)
        air->leash = body->influence;
    if (!motion->flying || air->space >= 1) return;
    bool powered =
        (gear >> GEAR_JETPACK & 1) != 0 && ((gear >> GEAR_SOLAR & 1) != 0 || burn(player, content));
    // An autopilot that is past its climb only has to come down.
    if (powered || player->voyage.leg == LEG_CRUISE || player->voyage.leg == LEG_DESCENT) return;
    player->voyage = (Voyage){0};
    air->sinking = true;
    if (motion->on_ground || motion->wet > 0) motion->flying = false;
}
