// What a kind of creature looks like: a tree of boxes that one skin covers, and clips that move
// them. docs/creature-models.md describes each field. A model faces +z, with +y up and +x to its
// left. Lengths are in pixels of the skin and angles in degrees. Whatever may have a fraction is
// kept in hundredths, so that all of it travels as whole numbers.
#pragma once

#include "content/content.h"
#include "content/schema.h"
#include "content/species.h"

enum { MAX_CREATURE_PARTS = 64, MAX_TRACKS = 1024, MAX_KEYS = 25, NO_PART = -1, HUNDREDTHS = 100 };

// The limits of a box's sides, of a place, and of a key.
enum { MOST_BOX_SIDE = 64, MOST_PLACE = 128, MOST_KEY = 1440 };

typedef enum LegShape {
    NOT_A_LEG,
    LEG_STRAIGHT,
    LEG_JOINTED, // a shin, whose parent is the thigh
    LEG_SHAPES
} LegShape;

typedef struct CreaturePart {
    int parent; // an earlier part, or NO_PART
    int pivot[3], turn[3];
    int from[3], grow;
    int size[3];          // whole pixels; all 0 for a joint with no box
    int uv[2], closed[2]; // whole pixels; the second while the eyes are closed
    bool mirrored;        // its skin, from left to right
    bool glows;
    unsigned with, without; // marks
    LegShape leg;
} CreaturePart;

// The first are the activities.
typedef enum ClipKind {
    CLIP_ALWAYS = ACTIVITY_COUNT,
    CLIP_AIR,
    CLIP_RIDDEN,
    CLIP_WALK,
    CLIP_RUN,
    CLIP_KINDS
} ClipKind;

const char *clip_name(int clip);

static inline bool clip_is_gait(int clip) { return clip == CLIP_WALK || clip == CLIP_RUN; }

// The particles that a clip gives off.
typedef struct Plume {
    int rate; // a second; 0 for none
    int part, at[3];
    int velocity[3], spread; // pixels a second
    int size, life;          // pixels and seconds
    int colour;
    bool glows, falls;
    int during[2]; // shares of the clip
} Plume;

typedef struct CreatureClip {
    bool given;
    int time; // seconds
    bool once;
    int stride, stance, lift; // of a gait
    Plume plume;
} CreatureClip;

typedef enum Channel {
    CHANNEL_X,
    CHANNEL_PITCH = CHANNEL_X + 3,
    CHANNEL_YAW,
    CHANNEL_ROLL,
    CHANNEL_SWELL_X, // a share that is added to the size
    CHANNEL_STEP = CHANNEL_SWELL_X + 3,
    CHANNEL_COUNT
} Channel;

extern const char *const CHANNEL_NAMES[CHANNEL_COUNT];

typedef struct KeyTrack {
    int clip, part;
    Channel channel;
    int repeats; // whole
    int lag;     // a share of one repeat
    int key_count;
    int keys[MAX_KEYS]; // evenly spaced, from the start to the end
} KeyTrack;

typedef struct CreatureModel {
    char skin[3 * NAME_SIZE]; // an asset path
    int skin_size;  // the pixels of its side that the boxes count in, whatever the file has
    int scale;      // sixteenths of a block to a pixel
    int lean;       // the share of its climb or dive by which it tilts
    int head, neck; // parts, or NO_PART
    int part_count, track_count;
    CreaturePart parts[MAX_CREATURE_PARTS];
    CreatureClip clips[CLIP_KINDS];
    KeyTrack *tracks;
} CreatureModel;

// A model has parts, clips and tracks, and a track has keys.
extern const Schema MODEL_SCHEMA, MODEL_PART_SCHEMA, CLIP_SCHEMA, TRACK_SCHEMA, KEY_SCHEMA;

// The skin's area that a box takes, in pixels.
static inline int part_skin_width(const CreaturePart *part) {
    return 2 * (part->size[0] + part->size[2]);
}

static inline int part_skin_height(const CreaturePart *part) {
    return part->size[1] + part->size[2];
}

bool creature_part_check(const CreatureModel *model, int index, Error *error);

// Checks all of a model, whether it is a pack's or a server's, and returns a copy or NULL.
CreatureModel *creature_model_copy(const Content *content, const CreatureModel *model,
                                   Error *error);
void creature_model_destroy(CreatureModel *model);

// A cube, so many sixteenths of a block wide, for a kind that has no model.
CreatureModel creature_model_stand_in(int width);
