// A rigged model of a player, as loaded from a glTF file; no OpenGL. In its own axes it stands on
// y = 0, is as tall as a player, faces +Z and has +X at its left. docs/avatar.md says what a file
// must have.
#pragma once

#include "base/memory.h"
#include "platform/image.h"
#include "render/view/affine.h"

enum {
    MODEL_MAX_BYTES = 32 << 20, // in any one file
    MODEL_MAX_TRIANGLES = 100000,
    MODEL_MAX_JOINTS = 512, // every node of the file is one
    MODEL_MAX_BINDS = 256,  // as in model.vert
    MODEL_MAX_SURFACES = 256,
    MODEL_MAX_TEXTURES = 16,
    MODEL_MAX_TEXTURE_SIDE = 4096,
    MODEL_MAX_JETS = 4,
};

enum { NO_JOINT = -1, NO_MODEL_TEXTURE = -1, JOINT_NAME_SIZE = 64 };

// What an animation may be for. Those before MOVE_DIG are for the whole body.
typedef enum Move {
    MOVE_IDLE,
    MOVE_WALK,
    MOVE_RUN,
    MOVE_JUMP,
    MOVE_FALL,
    MOVE_SWIM,
    MOVE_TREAD,
    MOVE_FLY,
    MOVE_HOVER,
    MOVE_SNEAK,
    MOVE_CROUCH,
    MOVE_CRAWL,
    MOVE_CLIMB,
    MOVE_RIDE,
    MOVE_DIG,
    MOVE_HOLD,
    MOVE_COUNT
} Move;

// Within its parent.
typedef struct JointPose {
    Vec3 shift, scale;
    Rotation turn;
} JointPose;

typedef enum Limb { LIMB_LOWER, LIMB_UPPER, LIMB_RIGHT_ARM } Limb;

typedef struct Joint {
    char name[JOINT_NAME_SIZE];
    int parent; // an earlier joint, or NO_JOINT
    JointPose rest;
    Limb limb;
} Joint;

// Something that moves with a joint: some vertices, a fist or a jet.
typedef struct Bind {
    int joint;
    Affine place; // from its own axes to the joint's
} Bind;

typedef struct SkinVertex {
    float position[3], normal[3];
    float uv[3]; // from the top left; the last is 0
    float colour[3];
    float binds[4], weights[4];
} SkinVertex;

typedef struct ModelTexture {
    char *name;
    Image image;
    bool crisp; // its texels show as squares
} ModelTexture;

// Triangles that share a material. Colours are as displayed.
typedef struct Surface {
    size_t first, count; // indices
    size_t arm_count;    // so many of the first are the right arm's
    Vec3 colour, glow;
    int colour_map, glow_map;
    double cutoff; // texels with less alpha are holes
} Surface;

typedef struct Keyframe {
    double seconds;
    Vec3 vector;
    double scalar; // of a turn
} Keyframe;

typedef enum TrackKind { TRACK_SHIFT, TRACK_TURN, TRACK_SCALE } TrackKind;

typedef struct Track {
    int joint;
    TrackKind kind;
    size_t count; // at least 1
    Keyframe *keys;
} Track;

typedef struct Clip {
    double start, end; // seconds
    ARRAY(Track) tracks;
} Clip;

typedef struct SkinnedModel {
    ARRAY(Joint) joints;
    ARRAY(Bind) binds;
    ARRAY(SkinVertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(Surface) surfaces;
    ARRAY(ModelTexture) textures;
    Clip clips[MOVE_COUNT]; // with no tracks where the file has none

    Affine stand;              // from the file's axes to the model's
    int head, shoulder;        // the right one; either may be NO_JOINT
    Bind fist;                 // its Z runs along the arm, and its Y is toward the thumb
    int jet_count;             // at least 1
    Bind jets[MODEL_MAX_JETS]; // each blows along its -Y
} SkinnedModel;

void skinned_model_destroy(SkinnedModel *model);

static inline bool skinned_model_has(const SkinnedModel *model, Move move) {
    return model->clips[move].tracks.count > 0;
}
