#include "audio/foley.h"

#include <stdio.h>

// The shares by which a shot may stray.
#define PITCH_SPREAD 0.07
#define GAIN_SPREAD 0.12

// A clip is named for a material and an action. The gain is the `least` at rest, and the `most`
// from `full_speed` blocks a second.
typedef struct Manner {
    const char *on_solid, *in_liquid;
    double pitch;
    double least, most, full_speed;
} Manner;

static const Manner MANNERS[] = {
    [EVENT_DIG] = {"dig", "stroke", 1, 0.85, 0.85, 1},
    [EVENT_PLACE] = {"place", "stroke", 1, 0.8, 0.8, 1},
    [EVENT_SWING] = {"place", "stroke", 1, 0.7, 0.7, 1},
    [EVENT_STEP] = {"step", "stroke", 1, 0.08, 0.42, 6.4},
    [EVENT_LAND] = {"step", "splash", 0.84, 0.35, 0.88, 24},
    [EVENT_SPLASH] = {"step", "splash", 1, 0.3, 0.88, 20},
    [EVENT_STROKE] = {"step", "stroke", 1, 0.15, 0.42, 4.3},
};

static double stray(Random *random, double spread) {
    return lerp(1 - spread, 1 + spread, random_unit(random));
}

Shot foley_shot(Clips *clips, const Content *content, const Event *event) {
    const StateInfo *info = content_state(content, event->state);
    const Manner *manner = &MANNERS[event->kind];
    Sound sound = info->block->sound;
    bool liquid = sound == SOUND_WATER || sound == SOUND_LAVA;
    const char *material = SOUND_NAMES[sound];
    const char *action = liquid ? manner->in_liquid : manner->on_solid;
    double pitch = manner->pitch;
    // The door's clips are wooden; a door of anything else knocks as when it is placed.
    if (event->kind == EVENT_SWING && sound == SOUND_WOOD) {
        material = "door";
        action = (info->variant & VARIANT_OPEN) != 0 ? "open" : "shut";
        if (info->block->shape == SHAPE_TRAPDOOR) pitch *= 1.18;
    }
    char name[CLIP_NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s", material, action);
    double gain = lerp(manner->least, manner->most, fmin(event->speed / manner->full_speed, 1));
    Shot shot = {.buffer = clips_take(clips, name), .position = event->position};
    shot.gain = gain * stray(&clips->random, GAIN_SPREAD);
    shot.pitch = pitch * stray(&clips->random, PITCH_SPREAD);
    return shot;
}
