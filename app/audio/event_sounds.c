#include "audio/event_sounds.h"

#include <stdio.h>
#include <string.h>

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

// These are of no block, and name their whole clip.
static const struct {
    const char *clip;
    double pitch, gain;
} SIGNALS[EVENT_KINDS] = {
    [EVENT_THROW] = {"base:cue_put", 0.8, 0.6},      [EVENT_STRIKE] = {"base:blow_swish", 1, 0.25},
    [EVENT_HANDLE] = {"base:plant_step", 0.8, 0.35}, [EVENT_GATHER] = {"base:cue_take", 1.3, 0.5},
    [EVENT_EAT] = {"base:plant_dig", 0.75, 0.8},     [EVENT_BREAK] = {"base:glass_dig", 0.6, 0.8},
    [EVENT_HURT] = {"base:earth_place", 0.55, 0.88}, [EVENT_HIT] = {"base:body_hit", 1, 0.88},
    [EVENT_WEAR] = {"base:armour_wear", 1, 0.6},     [EVENT_DRAW] = {"base:bow_draw", 1, 0.4},
    [EVENT_SHOOT] = {"base:bow_shoot", 1, 0.8},      [EVENT_STICK] = {"base:arrow_stick", 1, 0.8},
    [EVENT_DEATH] = {"base:cue_refuse", 0.5, 0.8},   [EVENT_GOAL] = {"", 1, 0}};

static const Manner MANNERS[EVENT_KINDS] = {
    [EVENT_BLOW] = {"step", "stroke", 0.8, 0.55, 0.55, 1},
    [EVENT_REFUSAL] = {"step", "stroke", 1.4, 0.4, 0.4, 1},
    [EVENT_USE] = {"step", "stroke", 1.1, 0.5, 0.5, 1},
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

OneShot event_sound(Clips *clips, const Content *content, const Event *event) {
    if (SIGNALS[event->kind].clip != NULL) {
        bool clangs = event->kind == EVENT_HIT && event->state != STATE_AIR;
        return (OneShot){clips_take_named(clips, content,
                                          clangs ? "base:armour_hit" : SIGNALS[event->kind].clip),
                         SIGNALS[event->kind].gain,
                         SIGNALS[event->kind].pitch * stray(&clips->random, PITCH_SPREAD),
                         event->position, false};
    }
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
        if (info->block->shape != SHAPE_DOOR) pitch *= 1.18;
    }
    char name[CLIP_NAME_SIZE];
    ALuint buffer = 0;
    if (info->block->own_sound[0] != '\0') {
        snprintf(name, sizeof name, "%s_%s", info->block->own_sound, action);
        buffer = clips_take_named(clips, content, name);
    }
    snprintf(name, sizeof name, "base:%s_%s", material, action);
    if (buffer == 0) buffer = clips_take_named(clips, content, name);
    double gain = lerp(manner->least, manner->most, fmin(event->speed / manner->full_speed, 1));
    OneShot shot = {.buffer = buffer, .position = event->position};
    shot.gain = gain * stray(&clips->random, GAIN_SPREAD);
    shot.pitch = pitch * stray(&clips->random, PITCH_SPREAD);
    return shot;
}
