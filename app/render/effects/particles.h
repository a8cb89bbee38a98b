// Small cubes that fly about for a moment, in a pool of a fixed size; no OpenGL. They are in the
// frame of one body, fall along the gravity where each is, and end where chunks are not loaded.
#pragma once

#include "base/hash.h"
#include "render/models/tile.h"
#include "space/star_system.h"
#include "voxel/volume.h"

enum { MAX_PARTICLES = 768 };

typedef enum ParticleKind {
    PARTICLE_FRAGMENT, // bounces, and comes to lie flat
    PARTICLE_DROP,     // ends where it falls
    PARTICLE_BUBBLE,   // rises until it leaves its liquid
    PARTICLE_PUFF,     // swells and drifts
    PARTICLE_FLAME,    // is carried along with the player, at any speed
    PARTICLE_KINDS
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    Vec3 position, velocity; // a flame's are counted from its carrier's
    Rotation turn;
    Vec3 spin;        // turns a second
    double age, life; // seconds
    double size;      // its side at the most, in blocks
    Vec3 colour;
    bool glows;
    int texture;        // a block's, or NO_TEXTURE
    double uv[2], span; // the square of it that each side shows
} Particle;

// All zero is empty.
typedef struct Particles {
    Particle items[MAX_PARTICLES];
    int count;
    Vec3 carrier;
    Random random;
} Particles;

// In a full pool it takes the place of another. One that would start inside a block is dropped.
void particles_add(Particles *particles, const Volume *volume, Particle particle);

void particles_advance(Particles *particles, const Volume *volume, const Body *body,
                       double seconds);

// As they are now, in the body's frame.
Vec3 particle_position(const Particles *particles, const Particle *particle);
double particle_size(const Particle *particle);
Vec3 particle_colour(const Particle *particle);
