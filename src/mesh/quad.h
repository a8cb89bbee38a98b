// The packed rectangle that meshes are made of, and a finished mesh. Shaders read the same bits.
#pragma once

#include "base/memory.h"
#include "voxel/chunk.h"

// A quad starts at a cell of its chunk and covers `width` cells along the u axis of its plane and
// `height` along v. Corners are numbered du + 2 dv.
//
//   place       0-14 chunk_index   15-19 width - 1   20-24 height - 1   25-27 direction
//               28 it is a liquid's upper surface
//   face        0-23 its Face in the appearance table      24-31 occlusion, two bits a corner (3:
//   most) corners[i]  0-5 sky light   6-11 block light (both in quarter levels)   12-15 sixteenths
//   sunk
typedef struct Quad {
    uint32_t place, face;
    uint16_t corners[4];
} Quad;

enum { QUAD_SURFACE = 1 << 28, CORNER_DAYLIGHT = 4 * LIGHT_MAX };

static inline uint32_t quad_place(int index, int width, int height, Direction direction) {
    return (uint32_t)(index | (width - 1) << 15 | (height - 1) << 20) | (uint32_t)direction << 25;
}

static inline int quad_index(const Quad *quad) { return (int)(quad->place & 0x7fff); }
static inline Cell quad_cell(const Quad *quad) { return chunk_index_cell(quad_index(quad)); }
static inline int quad_width(const Quad *quad) { return (int)(quad->place >> 15 & 31) + 1; }
static inline int quad_height(const Quad *quad) { return (int)(quad->place >> 20 & 31) + 1; }
static inline Direction quad_direction(const Quad *quad) {
    return (Direction)(quad->place >> 25 & 7);
}
static inline uint32_t quad_face(const Quad *quad) { return quad->face & 0xffffff; }
static inline int quad_occlusion(const Quad *quad, int corner) {
    return (int)(quad->face >> (24 + 2 * corner) & 3);
}
static inline int quad_sky(const Quad *quad, int corner) { return quad->corners[corner] & 63; }
static inline int quad_block_light(const Quad *quad, int corner) {
    return quad->corners[corner] >> 6 & 63;
}
static inline int quad_sunk(const Quad *quad, int corner) { return quad->corners[corner] >> 12; }

// The cells that it covers, counted from its chunk's origin.
static inline Box quad_cells(const Quad *quad) {
    int axis = direction_axis(quad_direction(quad));
    Box cells = box_of_cell(quad_cell(quad));
    cells.high.axis[plane_u_axis(axis)] += quad_width(quad) - 1;
    cells.high.axis[plane_v_axis(axis)] += quad_height(quad) - 1;
    return cells;
}

typedef ARRAY(Quad) QuadList;

// Each pass has a bucket for each direction, so that faces turned away are skipped wholesale, and
// one for quads that may face anywhere.
enum { BUCKET_LOOSE = DIRECTION_COUNT, PASS_BUCKETS, BUCKET_COUNT = PASS_COUNT * PASS_BUCKETS };

typedef struct Mesh {
    Quad *quads;
    uint32_t starts[BUCKET_COUNT + 1]; // by pass * PASS_BUCKETS + bucket; the last is the count
} Mesh;

static inline size_t mesh_quad_count(const Mesh *mesh) { return mesh->starts[BUCKET_COUNT]; }

// Appends the quads cut into single cells.
void quads_split(const Quad *quads, size_t count, QuadList *units);

// Whether two lists hold the same quads. Sorts both.
bool quads_match(QuadList *a, QuadList *b);
