// One picture, as seen in the frame of one body: where it is taken from, and what the shaders are
// told about it. Everything is drawn relative to the eye, which is subtracted in double precision.
#pragma once

#include <cglm/cglm.h>

#include "client/client.h"

// In blocks. A depth slice far from its body has a farther one.
#define NEAR_PLANE 0.06

typedef struct Camera {
    Vec3 eye;
    Vec3 forward, up; // unit vectors at right angles
    Vec3 zenith;      // the up of the player's region, as it is shown during a turn
} Camera;

// The view of a player with that aim, `early` ticks (0 to 1) before the eye got where it is now.
Camera camera_of(const Motion *motion, Aim aim, double early);

// The same view in another frame.
Camera camera_transformed(const Camera *camera, const Transform *transform);

// Mirrors the block in frame.glsl, which says what each holds.
typedef struct FrameUniforms {
    mat4 clip_from_eye, shadow_from_eye, sky_turn;
    int32_t eye_cell[4];
    vec4 eye_fraction, up, sun, zenith, horizon, glow;
    vec4 body, light, haze, halo, eclipse, torch, weather;
    vec4 ambient[DIRECTION_COUNT], direct[DIRECTION_COUNT];
} FrameUniforms;

typedef struct DrawCounts {
    int quads, draw_calls;
} DrawCounts;

// What weather does to a sky.
typedef struct Overcast {
    double cover; // from 0 to 1
    Vec3 colour;  // at noon, as displayed
} Overcast;

// On the player's body. All zero is clear.
typedef struct FrameWeather {
    Overcast faces[DIRECTION_COUNT], at_eye;
    double fog;   // the haze that it adds in a block
    double flash; // of lightning, from 0 to 1
} FrameWeather;

typedef struct Frame {
    const Client *client;
    int body;
    Camera camera;
    int width, height;
    int field_of_view;  // degrees from top to bottom
    double near, far;   // blocks along the view
    double front, back; // its part of the depth range
    double clock;       // ticks
    double seconds;     // since the world was made
    bool shows_sky;     // the eye is in open air, not in a liquid or deep underground
    bool in_cave;       // little of the sky's light reaches the eye
    FrameWeather weather;
    FrameUniforms uniforms;
    DrawCounts *counts;
} Frame;

static inline void vec4_set(vec4 to, Vec3 vector, double w) {
    glm_vec4_copy((vec4){(float)vector.x, (float)vector.y, (float)vector.z, (float)w}, to);
}

static inline const Body *frame_body(const Frame *frame) {
    return &client_system(frame->client)->bodies[frame->body];
}

// Fills in the uniforms that follow from the camera and the clock, apart from the colours.
void frame_place(Frame *frame);

// The four sides of the view, as normals of planes through the eye.
typedef struct Frustum {
    Vec3 inward[4];
} Frustum;

Frustum frame_frustum(const Frame *frame);

// The bounds are given from the eye.
bool frustum_meets(const Frustum *frustum, Bounds bounds);

// Whether some of a box may be in the picture, between `near` and `far`.
bool frame_sees(const Frame *frame, Box box);
