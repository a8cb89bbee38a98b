#include "protocol/wire_player.h"

// Of any count of ticks; sums of a few stay far from overflowing.
enum { MOST_TICKS = 1 << 28 };

void wire_player_id(Wire *wire, int *id) { WIRE_ENUM(wire, *id, MAX_PLAYERS); }

static void wire_ticks(Wire *wire, int *ticks) { WIRE_INT(wire, *ticks, -MOST_TICKS, MOST_TICKS); }

void wire_slot(Wire *wire, Slot *slot) {
    wire_state(wire, &slot->item);
    if (slot->item == STATE_AIR) return;
    WIRE_INT(wire, slot->count, 0, STACK_LIMIT);
    WIRE_INT(wire, slot->life, 0, INT32_MAX);
}

void wire_aim(Wire *wire, Aim *aim) {
    wire_vector(wire, &aim->heading, 2);
    wire_real(wire, &aim->level, 2);
    wire_real(wire, &aim->rise, 2);
    wire_vector(wire, &aim->top, 2);
}

static void wire_pose(Wire *wire, Pose *pose) {
    wire_vector(wire, &pose->soles, FARTHEST_POSITION);
    WIRE_ENUM(wire, pose->region, DIRECTION_COUNT);
    wire_real(wire, &pose->height, HEIGHT_GREATEST);
    wire_aim(wire, &pose->aim);
    wire_vector(wire, &pose->eye, FARTHEST_POSITION);
    wire_real(wire, &pose->neck, HEIGHT_GREATEST);
    wire_vector(wire, &pose->slack, CHUNK_SIDE);
    wire_vector(wire, &pose->lag.vector, 2);
    wire_real(wire, &pose->lag.scalar, 2);
    WIRE_INT(wire, pose->turn_left, 0, LONGEST_TURN);
    WIRE_INT(wire, pose->turn_ticks, 0, LONGEST_TURN);
    wire_require(wire, pose->height > 0 && aim_is_sound(&pose->aim, pose->region) &&
                           vec3_length(vec3_sub(pose->eye, pose->soles)) < 2 * CHUNK_SIDE);
}

void wire_mount(Wire *wire, Mount *mount) {
    if (WIRE_INT(wire, mount->id, 0, INT64_MAX) == 0) return;
    WIRE_INT(wire, mount->seat, LOWEST_SEAT, HIGHEST_SEAT);
    WIRE_INT(wire, mount->pace, 0, FASTEST_PACE);
}

static void wire_motion(Wire *wire, Motion *motion) {
    wire_body(wire, &motion->body);
    wire_pose(wire, &motion->pose);
    wire_vector(wire, &motion->velocity, GREATEST_SPEED);
    wire_vector(wire, &motion->stride, GREATEST_SPEED);
    WIRE_BOOL(wire, motion->flying);
    WIRE_BOOL(wire, motion->on_ground);
    wire_real(wire, &motion->wet, 2);
    wire_ticks(wire, &motion->airborne);
    WIRE_BOOL(wire, motion->against);
    WIRE_BOOL(wire, motion->at_limit);
    WIRE_ENUM(wire, motion->crossing.left, 1 << DIRECTION_COUNT);
    WIRE_BOOL(wire, motion->crossing.held);
    wire_ticks(wire, &motion->crossing.shaft_ticks);
    wire_mount(wire, &motion->mount);
}

static void wire_voyage(Wire *wire, Voyage *voyage) {
    WIRE_ENUM(wire, voyage->leg, LEG_COUNT);
    if (voyage->leg == LEG_NONE) return;
    wire_body(wire, &voyage->landing.body);
    wire_vector(wire, &voyage->landing.soles, FARTHEST_POSITION);
    wire_vector(wire, &voyage->landing.outlook, 4);
    if (WIRE_BOOL(wire, voyage->landing.hops)) wire_real(wire, &voyage->landing.level, 1e6);
    wire_vector(wire, &voyage->waypoint, FARTHEST_POSITION);
    WIRE_BOOL(wire, voyage->turns_view);
    wire_ticks(wire, &voyage->stalled);
}

void wire_digging(Wire *wire, Digging *digging) {
    wire_cell(wire, &digging->cell);
    WIRE_INT(wire, digging->done, 0, MOST_TICKS);
    WIRE_INT(wire, digging->needed, 0, MOST_TICKS);
}

static void wire_site_if(Wire *wire, bool *has, Site *site) {
    if (WIRE_BOOL(wire, *has)) wire_site(wire, site);
}

// Whoever looks the culprit up checks that there is one of that index.
static void wire_harm(Wire *wire, Harm *harm, Culprit *culprit) {
    WIRE_ENUM(wire, *harm, HARM_COUNT);
    WIRE_ENUM(wire, culprit->kind, CULPRIT_KINDS);
    WIRE_ENUM(wire, culprit->index, MAX_PLAYERS);
}

void wire_colours(Wire *wire, uint32_t colours[PLAYER_COLOURS]) {
    for (int i = 0; i < PLAYER_COLOURS; i++) WIRE_ENUM(wire, colours[i], 2 * COLOUR_IS_SET);
}

void wire_profile(Wire *wire, Profile *profile) {
    wire_name(wire, profile->name, sizeof profile->name);
    wire_colours(wire, profile->colours);
}

void wire_player(Wire *wire, Player *player, unsigned parts) {
    if ((parts & PART_IDENTITY) != 0) {
        wire_player_id(wire, &player->id);
        wire_name(wire, player->name, sizeof player->name);
        wire_name(wire, player->alias, sizeof player->alias);
        wire_colours(wire, player->colours);
        WIRE_ENUM(wire, player->role, ROLE_COUNT);
        WIRE_BOOL(wire, player->online);
        WIRE_ENUM(wire, player->mode, MODE_COUNT);
    }
    if ((parts & PART_MOTION) != 0) {
        wire_motion(wire, &player->motion);
        wire_voyage(wire, &player->voyage);
        wire_site_if(wire, &player->has_footing, &player->footing);
        wire_real(wire, &player->events.paced, GREATEST_SPEED);
        WIRE_BOOL(wire, player->on_jetpack);
        WIRE_BOOL(wire, player->grounded);
    }
    Vitals *vitals = &player->vitals;
    if ((parts & PART_COUNTERS) != 0) {
        int *counters[] = {&player->dig_wait,    &player->place_wait, &player->throw_wait,
                           &player->strike_wait, &vitals->air_used,   &vitals->hurt_cooldown,
                           &vitals->grace,       &vitals->rested,     &player->fuel,
                           &vitals->effort,      &player->drawn};
        for (size_t i = 0; i < COUNT_OF(counters); i++) wire_ticks(wire, counters[i]);
        wire_digging(wire, &player->digging);
    }
    if ((parts & PART_FORTUNES) != 0) {
        WIRE_INT(wire, vitals->wounds, 0, FULL_HEALTH);
        WIRE_INT(wire, vitals->hunger, 0, FULL_FOOD);
        WIRE_ENUM(wire, vitals->scratches, ARMOUR_PARTS);
        WIRE_BOOL(wire, vitals->may_linger);
        WIRE_BOOL(wire, vitals->lingers);
        wire_harm(wire, &vitals->harm, &vitals->culprit);
        wire_vector(wire, &vitals->hit_from, 2);
        wire_harm(wire, &player->death.harm, &player->death.culprit);
        wire_site_if(wire, &player->death.has_box, &player->death.box);
        WIRE_BOOL(wire, player->sleep.lying);
        WIRE_INT(wire, player->sleep.ticks, 0, FALLING_ASLEEP);
        WIRE_INT(wire, player->sleep.sleepers, 0, MAX_PLAYERS);
        WIRE_INT(wire, player->sleep.needed, 0, MAX_PLAYERS);
        wire_site_if(wire, &player->has_bed, &player->bed);
        wire_site_if(wire, &player->has_opened, &player->opened);
        wire_bits(wire, &player->goals);
    }
    if ((parts & PART_INVENTORY) != 0) {
        for (int i = 0; i < CARRIED_SLOTS; i++) wire_slot(wire, &player->inventory.slots[i]);
        WIRE_ENUM(wire, player->inventory.selected, HOTBAR_SLOTS);
        wire_slot(wire, &player->inventory.lifted);
    }
}

void wire_container(Wire *wire, Container *container) {
    wire_site(wire, &container->site);
    wire_state(wire, &container->block);
    for (int i = 0; i < CONTAINER_SLOTS; i++) wire_slot(wire, &container->slots[i]);
    wire_ticks(wire, &container->heat);
    wire_ticks(wire, &container->progress);
}
