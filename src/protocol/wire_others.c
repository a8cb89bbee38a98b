#include "protocol/wire_others.h"

// Of the parts of unit vectors.
#define UNIT_STEP (1.0 / 1024)

enum {
    IS_SURVIVOR = 1 << 0,
    IS_ON_GROUND = 1 << 1,
    IS_FLYING = 1 << 2,
    IS_STANDING = 1 << 3, // at full height, with the eye where that puts it
    IS_DIGGING = 1 << 4,
    HAS_STOCK = 1 << 5, // of what is in hand
    IS_WET = 1 << 6,
    IS_TURNING = 1 << 7,
    IS_LOOSE = 1 << 8,
    IS_ON_JETPACK = 1 << 9,
    IS_RIDING = 1 << 10,
    IS_ARMOURED = 1 << 11,
    IS_DRAWING = 1 << 12,
    IS_LYING = 1 << 13,
    HAS_OPENED = 1 << 14,
    ALL_TRAITS = (1 << 15) - 1
};

static Vec3 standing_eye(const Pose *pose) {
    return vec3_step(pose->soles, direction_vector(pose->region), HEIGHT_STANDING - EYE_BELOW_TOP);
}

static unsigned traits_of(const OtherPlayer *other) {
    const Motion *motion = &other->motion;
    const Pose *pose = &motion->pose;
    bool stands = pose->height == HEIGHT_STANDING &&
                  vec3_length(vec3_sub(pose->eye, standing_eye(pose))) < PLACE_STEP;
    bool armoured = false;
    for (int part = 0; part < BODY_PARTS; part++) armoured |= other->armour[part] != STATE_AIR;
    const bool traits[] = {other->mode == MODE_SURVIVAL,
                           motion->on_ground,
                           motion->flying,
                           stands,
                           other->digging.done > 0,
                           other->hand.count > 0,
                           motion->wet > 0,
                           pose->turn_left > 0,
                           aim_is_loose(&pose->aim),
                           other->on_jetpack,
                           motion->mount.id != 0,
                           armoured,
                           other->drawn > 0,
                           other->lying,
                           other->has_opened};
    unsigned bits = 0;
    for (size_t i = 0; i < COUNT_OF(traits); i++) bits |= (unsigned)traits[i] << i;
    return bits;
}

static void wire_view(Wire *wire, Pose *pose, unsigned traits) {
    Aim *aim = &pose->aim;
    wire_rounded_vector(wire, &aim->heading, UNIT_STEP, 1);
    double pitch = atan2(aim->rise, aim->level);
    if ((traits & IS_LOOSE) != 0) {
        wire_rounded_vector(wire, &aim->top, UNIT_STEP, 1);
    } else {
        wire_rounded(wire, &pitch, M_PI / 512, M_PI / 2);
    }
    if ((traits & IS_TURNING) != 0) {
        wire_rounded_vector(wire, &pose->lag.vector, UNIT_STEP, 1);
        wire_rounded(wire, &pose->lag.scalar, UNIT_STEP, 1);
        WIRE_INT(wire, pose->turn_ticks, 0, LONGEST_TURN);
        WIRE_INT(wire, pose->turn_left, 1, LONGEST_TURN);
    }
    if (!wire->reading) return;
    aim->top = vec3_unit(aim->top);
    aim->heading = vec3_unit(vec3_flatten(
        aim->heading, (traits & IS_LOOSE) != 0 ? aim->top : direction_vector(pose->region)));
    aim->level = cos(pitch);
    aim->rise = sin(pitch);
    double norm = hypot(vec3_length(pose->lag.vector), pose->lag.scalar);
    pose->lag = norm > 0.5
                    ? (Rotation){vec3_scale(pose->lag.vector, 1 / norm), pose->lag.scalar / norm}
                    : rotation_none();
    wire_require(wire, aim_is_sound(aim, pose->region));
}

static void wire_seen_pose(Wire *wire, Pose *pose, unsigned traits) {
    WIRE_ENUM(wire, pose->region, DIRECTION_COUNT);
    wire_rounded_vector(wire, &pose->soles, PLACE_STEP, FARTHEST_POSITION);
    wire_view(wire, pose, traits);
    if ((traits & IS_STANDING) != 0) {
        if (!wire->reading) return;
        pose->height = HEIGHT_STANDING;
        pose->eye = standing_eye(pose);
        pose->neck = HEIGHT_STANDING - EYE_BELOW_TOP - PLAYER_HALF_WIDTH;
        return;
    }
    Vec3 eye = vec3_sub(pose->eye, pose->soles);
    double stoop = fmax(HEIGHT_STANDING - pose->height, 0);
    wire_rounded_vector(wire, &eye, PLACE_STEP, CHUNK_SIDE);
    wire_rounded(wire, &stoop, (HEIGHT_STANDING - HEIGHT_SNEAKING) / 8,
                 HEIGHT_STANDING - PLAYER_HALF_WIDTH);
    wire_rounded(wire, &pose->neck, PLACE_STEP, HEIGHT_GREATEST);
    wire_rounded_vector(wire, &pose->slack, PLACE_STEP, CHUNK_SIDE);
    if (!wire->reading) return;
    pose->eye = vec3_add(pose->soles, eye);
    pose->height = HEIGHT_STANDING - fabs(stoop);
}

// It is within reach, so its place in its chunk is enough to tell which cell it is.
static void wire_used(Wire *wire, Cell *used, Vec3 eye) {
    int index = (int)wire_integer(wire, chunk_index(*used), 0, CHUNK_CELLS - 1);
    if (!wire->reading) return;
    for (int axis = 0; axis < 3; axis++) {
        int least =
            (int)clamp(eye.axis[axis], -COORDINATE_LIMIT, COORDINATE_LIMIT) - CHUNK_SIDE / 2;
        used->axis[axis] =
            least + ((chunk_index_cell(index).axis[axis] - least) & (CHUNK_SIDE - 1));
    }
}

void wire_other_player(Wire *wire, OtherPlayer *other, int64_t clock) {
    Motion *motion = &other->motion;
    unsigned traits = (unsigned)wire_integer(wire, traits_of(other), 0, ALL_TRAITS);
    wire_player_id(wire, &other->id);
    other->clock = clock + wire_integer(wire, wire->reading ? 0 : other->clock - clock, -clock,
                                        LATEST_CLOCK - clock);
    wire_body(wire, &motion->body);
    wire_seen_pose(wire, &motion->pose, traits);
    wire_rounded_vector(wire, &motion->velocity, SPEED_STEP, GREATEST_SPEED);
    wire_state(wire, &other->hand.item);
    if ((traits & IS_RIDING) != 0) wire_mount(wire, &motion->mount);
    if ((traits & IS_WET) != 0) wire_rounded(wire, &motion->wet, 1.0 / 32, 1);
    if ((traits & IS_DIGGING) != 0) wire_digging(wire, &other->digging);
    if ((traits & IS_DRAWING) != 0) WIRE_INT(wire, other->drawn, 1, INT32_MAX);
    for (int part = 0; (traits & IS_ARMOURED) != 0 && part < BODY_PARTS; part++)
        wire_state(wire, &other->armour[part]);
    if ((traits & (IS_LYING | HAS_OPENED)) != 0) wire_used(wire, &other->used, motion->pose.eye);
    int airborne = (traits & IS_ON_GROUND) != 0
                       ? 0
                       : (int)wire_integer(wire, min_int(motion->airborne, 63), 0, 63);
    if (!wire->reading) return;
    other->mode = (traits & IS_SURVIVOR) != 0 ? MODE_SURVIVAL : MODE_CREATIVE;
    other->hand.count = (traits & HAS_STOCK) != 0;
    other->on_jetpack = (traits & IS_ON_JETPACK) != 0;
    other->lying = (traits & IS_LYING) != 0;
    other->has_opened = (traits & HAS_OPENED) != 0;
    motion->on_ground = (traits & IS_ON_GROUND) != 0;
    motion->flying = (traits & IS_FLYING) != 0;
    motion->airborne = airborne;
    if (motion->mount.id != 0) motion->pose.height = mount_height(&motion->mount);
}

void wire_event(Wire *wire, Event *event) {
    WIRE_ENUM(wire, event->kind, EVENT_KINDS);
    wire_body(wire, &event->body);
    wire_rounded_vector(wire, &event->position, 1.0 / 8, FARTHEST_POSITION);
    wire_state(wire, &event->state);
    wire_rounded(wire, &event->speed, SPEED_STEP, GREATEST_SPEED);
}

void wire_drop(Wire *wire, DroppedItem *drop) {
    WIRE_INT(wire, drop->id, 1, INT64_MAX);
    wire_rounded_vector(wire, &drop->position, PLACE_STEP, FARTHEST_POSITION);
    wire_slot(wire, &drop->stack);
    if (WIRE_BOOL(wire, drop->is_missile)) wire_rounded_vector(wire, &drop->heading, UNIT_STEP, 1);
}
