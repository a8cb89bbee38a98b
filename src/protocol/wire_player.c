#include "protocol/wire_player.h"

// Blocks a second.
#define GREATEST_SPEED 1e6

// Of any count of ticks; sums of a few stay far from overflowing.
enum { MOST_TICKS = 1 << 28 };

void wire_player_id(Wire *wire, int *id) { WIRE_ENUM(wire, *id, MAX_PLAYERS); }

static void wire_ticks(Wire *wire, int *ticks) { WIRE_INT(wire, *ticks, -MOST_TICKS, MOST_TICKS); }

void wire_slot(Wire *wire, Slot *slot) {
    wire_state(wire, &slot->item);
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
    wire_real(wire, &pose->height, HEIGHT_STANDING);
    wire_aim(wire, &pose->aim);
    wire_vector(wire, &pose->eye, FARTHEST_POSITION);
    wire_real(wire, &pose->neck, 2 * HEIGHT_STANDING);
    wire_vector(wire, &pose->slack, CHUNK_SIDE);
    wire_vector(wire, &pose->lag.vector, 2);
    wire_real(wire, &pose->lag.scalar, 2);
    WIRE_INT(wire, pose->turn_left, 0, LONGEST_TURN);
    WIRE_INT(wire, pose->turn_ticks, 0, LONGEST_TURN);
    wire_require(wire, pose->height > 0 && aim_is_sound(&pose->aim, pose->region) &&
                           vec3_length(vec3_sub(pose->eye, pose->soles)) < 2 * CHUNK_SIDE);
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
}

static void wire_voyage(Wire *wire, Voyage *voyage) {
    WIRE_ENUM(wire, voyage->leg, LEG_COUNT);
    if (voyage->leg == LEG_NONE) return;
    wire_body(wire, &voyage->landing.body);
    wire_vector(wire, &voyage->landing.soles, FARTHEST_POSITION);
    wire_vector(wire, &voyage->landing.outlook, 4);
    wire_vector(wire, &voyage->waypoint, FARTHEST_POSITION);
    WIRE_BOOL(wire, voyage->turns_view);
    wire_ticks(wire, &voyage->stalled);
}

static void wire_digging(Wire *wire, Digging *digging) {
    wire_cell(wire, &digging->cell);
    WIRE_INT(wire, digging->done, 0, MOST_TICKS);
    WIRE_INT(wire, digging->needed, 0, MOST_TICKS);
}

static void wire_vitals(Wire *wire, Vitals *vitals) {
    WIRE_INT(wire, vitals->wounds, 0, FULL_HEALTH);
    wire_ticks(wire, &vitals->air_used);
    wire_ticks(wire, &vitals->hurt_cooldown);
    wire_ticks(wire, &vitals->grace);
    wire_ticks(wire, &vitals->rested);
    WIRE_ENUM(wire, vitals->harm, HARM_COUNT);
}

static void wire_site_if(Wire *wire, bool *has, Site *site) {
    if (WIRE_BOOL(wire, *has)) wire_site(wire, site);
}

void wire_player(Wire *wire, Player *player) {
    wire_player_id(wire, &player->id);
    wire_name(wire, player->name, sizeof player->name);
    WIRE_ENUM(wire, player->role, ROLE_COUNT);
    WIRE_BOOL(wire, player->online);
    wire_motion(wire, &player->motion);
    wire_voyage(wire, &player->voyage);
    for (int i = 0; i < INVENTORY_SLOTS; i++) wire_slot(wire, &player->inventory.slots[i]);
    WIRE_ENUM(wire, player->inventory.selected, HOTBAR_SLOTS);
    wire_slot(wire, &player->inventory.lifted);
    WIRE_ENUM(wire, player->mode, MODE_COUNT);
    wire_ticks(wire, &player->dig_wait);
    wire_ticks(wire, &player->place_wait);
    wire_ticks(wire, &player->throw_wait);
    wire_real(wire, &player->events.paced, GREATEST_SPEED);
    wire_vitals(wire, &player->vitals);
    wire_digging(wire, &player->digging);
    WIRE_BOOL(wire, player->on_jetpack);
    wire_ticks(wire, &player->fuel);
    wire_site_if(wire, &player->has_bed, &player->bed);
    wire_site_if(wire, &player->has_footing, &player->footing);
    wire_site_if(wire, &player->has_opened, &player->opened);
    wire_bits(wire, &player->goals);
}

void wire_other_player(Wire *wire, OtherPlayer *other) {
    wire_player_id(wire, &other->id);
    WIRE_ENUM(wire, other->mode, MODE_COUNT);
    wire_motion(wire, &other->motion);
    wire_slot(wire, &other->hand);
    wire_digging(wire, &other->digging);
    WIRE_BOOL(wire, other->on_jetpack);
}

void wire_event(Wire *wire, Event *event) {
    WIRE_ENUM(wire, event->kind, EVENT_KINDS);
    wire_body(wire, &event->body);
    wire_vector(wire, &event->position, FARTHEST_POSITION);
    wire_state(wire, &event->state);
    wire_real(wire, &event->speed, GREATEST_SPEED);
}

void wire_container(Wire *wire, Container *container) {
    wire_site(wire, &container->site);
    wire_state(wire, &container->block);
    for (int i = 0; i < CONTAINER_SLOTS; i++) wire_slot(wire, &container->slots[i]);
    wire_ticks(wire, &container->heat);
    wire_ticks(wire, &container->progress);
}
