#include "protocol/wire_creatures.h"

#include "base/text.h"
#include "protocol/wire_others.h"

// Of the parts of a heading and of a gaze, so that each takes a byte; and blocks a second.
#define HEADING_STEP (1.0 / 63)
#define GAZE_STEP (1.0 / 32)
#define FASTEST_CREATURE 500.0

enum {
    UP_BITS = 3,
    IS_ON_GROUND = 1 << UP_BITS,
    IS_MOVING = IS_ON_GROUND << 1,
    IS_GAZING = IS_ON_GROUND << 2,
    ALL_TRAITS = (IS_ON_GROUND << 3) - 1
};

static int traits_of(const Sighting *seen) {
    return (int)direction_nearest(seen->up) | (seen->on_ground ? IS_ON_GROUND : 0) |
           (vec3_length(seen->velocity) > 0 ? IS_MOVING : 0) |
           (vec3_length(seen->gaze) > 0 ? IS_GAZING : 0);
}

static void wire_stance(Wire *wire, Sighting *seen) {
    int traits = (int)wire_integer(wire, traits_of(seen), 0, ALL_TRAITS);
    WIRE_INT(wire, seen->id, 1, INT64_MAX);
    wire_rounded_vector(wire, &seen->soles, PLACE_STEP, FARTHEST_POSITION);
    wire_rounded_vector(wire, &seen->heading, HEADING_STEP, 1);
    if ((traits & IS_MOVING) != 0)
        wire_rounded_vector(wire, &seen->velocity, SPEED_STEP, FASTEST_CREATURE);
    if ((traits & IS_GAZING) != 0) wire_rounded_vector(wire, &seen->gaze, GAZE_STEP, 1);
    if (!wire->reading) return;
    int up = traits % (1 << UP_BITS);
    wire_require(wire, up < DIRECTION_COUNT);
    seen->up = direction_vector((Direction)(up % DIRECTION_COUNT));
    seen->heading = vec3_unit(vec3_flatten(seen->heading, seen->up));
    wire_require(wire, vec3_length(seen->heading) > 0);
    seen->gaze = vec3_unit(seen->gaze);
    seen->on_ground = (traits & IS_ON_GROUND) != 0;
}

static void wire_species(Wire *wire, const Species **species) {
    size_t index =
        (size_t)wire_integer(wire, wire->reading ? 0 : (*species)->index, 0, MAX_SPECIES);
    if (!wire->reading) return;
    wire_require(wire, index < wire->universe->content->species.count);
    if (!wire->failed) *species = wire->universe->content->species.items[index];
}

static void wire_facts(Wire *wire, Sighting *seen) {
    wire_species(wire, &seen->species);
    WIRE_ENUM(wire, seen->activity, ACTIVITY_COUNT);
    WIRE_INT(wire, seen->activity_ticks, 0, LONGEST_ACTIVITY);
    WIRE_ENUM(wire, seen->marks, 1 << MARK_COUNT);
    WIRE_INT(wire, seen->health, 0, INT32_MAX);
    WIRE_INT(wire, seen->rider, -1, MAX_PLAYERS - 1);
    wire_name(wire, seen->name, sizeof seen->name);
    wire_require(wire, text_is_line(seen->name));
}

void wire_creatures(Wire *wire, Message *message) {
    bool is_whole = message->kind == MESSAGE_CREATURES;
    WIRE_INT(wire, message->creatures.tick, 0, LATEST_CLOCK);
    WIRE_ARRAY(wire, message->creatures.changed, MOST_CREATURES_TOLD);
    for (size_t i = 0; i < message->creatures.changed.count; i++) {
        wire_stance(wire, &message->creatures.changed.items[i]);
        if (is_whole) wire_facts(wire, &message->creatures.changed.items[i]);
    }
    if (!is_whole) return;
    wire_body(wire, &message->body);
    WIRE_ARRAY(wire, message->creatures.gone, MOST_CREATURES_TOLD);
    for (size_t i = 0; i < message->creatures.gone.count; i++)
        WIRE_INT(wire, message->creatures.gone.items[i], 1, INT64_MAX);
}
