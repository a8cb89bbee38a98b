// Finds the quads that would colour no pixel: those that are turned away, out of the picture,
// between two pixels, or behind what is drawn already. An emulated OpenGL spends about a
// microsecond on a quad, and this a hundredth of that, for the same picture.
#pragma once

#include "render/view/depth_pyramid.h"
#include "render/view/frame.h"

// All zero is off.
typedef struct Occlusion {
    bool on;
    const Quad *quads; // the pool's
    DepthPyramid depths;
    bool has_depths;
    int unread;              // quads that were drawn since they were read
    ARRAY(uint32_t) indices; // six for each quad that was let through; whoever draws empties it
} Occlusion;

void occlusion_free(Occlusion *occlusion);

// For a picture whose depth buffer has just been cleared.
void occlusion_begin(Occlusion *occlusion, bool on);

// Reads the depth buffer, if so much has been drawn since the last time that it should pay.
void occlusion_update_depths(Occlusion *occlusion, const Frame *frame);

// Where the corners of one mesh's cells are. The caller sets what comes before `clip`.
typedef struct Lattice {
    float planes[3][CHUNK_SIDE + 1]; // along each axis, from the eye
    const Face *faces;               // that its quads name; NULL if all are sides of cubes
    float two_sided;                 // faces nearer than this show from behind too
    vec4 clip[3][CHUNK_SIDE + 1];    // what each plane adds to a corner's x, y and w
} Lattice;

// Whether any of a box, given from the eye, may show.
bool occlusion_passes_box(const Occlusion *occlusion, const Frame *frame, Bounds box);

// Whether any of the pixels from `low` to `high` may have had nothing drawn on it.
bool occlusion_passes_sky(const Occlusion *occlusion, const int low[2], const int high[2]);

// Finishes a lattice whose planes are set.
void lattice_project(Lattice *lattice, const Frame *frame);

// Adds those quads of the pool from `first` up to `end` that may show.
void occlusion_cull_quads(Occlusion *occlusion, const Frame *frame, const Lattice *lattice,
                          uint32_t first, uint32_t end);
