// Draws runs of the quad pool through one shared index buffer, several runs to a call.
#pragma once

#include "render/frame.h"
#include "render/program.h"

typedef struct QuadDrawer {
    GLuint array, indices;
    bool flushes; // as it goes
} QuadDrawer;

void quad_drawer_init(QuadDrawer *drawer);
void quad_drawer_free(QuadDrawer *drawer);

enum { MAX_RUNS = 128 };

// Set `count` to 0 to begin.
typedef struct QuadRuns {
    GLsizei count;
    GLsizei lengths[MAX_RUNS];
    GLint firsts[MAX_RUNS];
} QuadRuns;

// Adds the quads of the pool from `first` up to `end`.
void quad_runs_add(QuadRuns *runs, uint32_t first, uint32_t end);

// With the program that is in use.
void quad_runs_draw(const QuadRuns *runs, const QuadDrawer *drawer, Frame *frame);

// A bit for each direction in which faces within some cells may be turned toward the eye.
unsigned directions_facing(Box cells, Vec3 eye);
