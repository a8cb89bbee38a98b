/* Meshes your own array of cubes: into merged quads, into a mesh that edits patch in place, and
 * from either into vertex arrays. It knows nothing of worlds, light or other shapes.
 *
 * Space is right-handed with y up, and cell (x, y, z) spans x..x+1, y..y+1 and z..z+1. */
#ifndef SIXFOLD_MESH_H
#define SIXFOLD_MESH_H

#include "sixfold/common.h"

/* X by Y by Z cells with a border of one all round, which hides and shades faces but gets none.
 * Cell (x, y, z), each from -1 to its size, is
 *
 *     cells[(x + 1) + (X + 2) * ((y + 1) + (Y + 2) * (z + 1))]
 *
 * 0 is air, and other values are yours. A face shows unless the cell before it is opaque or has the
 * same value. One grid may use 32,767 opaque values and 1,024 that are seen through. */
typedef struct six_grid {
    size_t struct_size;
    const uint16_t *cells;
    const bool *see_through; /* by value; those from see_through_count on are opaque */
    size_t see_through_count;
    int32_t size[3]; /* X, Y and Z: each from 1 to 65,535, and 2^30 cells in all */
    uint32_t flags;  /* SIX_GRID_ flags */
} six_grid;

enum { SIX_GRID_NO_OCCLUSION = 1 }; /* quads then merge further */

/* The way that a face looks, with the axes u and v of its plane. */
enum {
    SIX_PLUS_Y, /* u is x, v is z */
    SIX_MINUS_Y,
    SIX_PLUS_X, /* u is z, v is y */
    SIX_MINUS_X,
    SIX_PLUS_Z, /* u is x, v is y */
    SIX_MINUS_Z
};

/* The faces on one side of `width` cells along u by `height` along v. 12 bytes. */
typedef struct six_quad {
    uint16_t x, y, z; /* the least of those cells */
    uint16_t value;
    uint8_t width, height; /* 1 to 32 */
    uint8_t direction;
    uint8_t occlusion; /* 0 (open) to 3 for each corner; bits 2 * (du + 2 * dv) and up */
} six_quad;

/* Working memory, about 1.5 MB. Keep one for each thread that meshes. */
typedef struct six_mesher six_mesher;

SIX_API six_mesher *six_mesher_create(void);
SIX_API void six_mesher_destroy(six_mesher *mesher);

/* The quads belong to the mesher, and last until it is next used. Every processor gives the same.
 */
SIX_API bool six_mesher_run(six_mesher *mesher, const six_grid *grid, const six_quad **quads,
                            size_t *count, six_error *error);

/* A mesh of single faces with its own copy of the cells, which an edit changes in constant time. It
 * takes 26 bytes a cell, and at most 2^26 cells. */
typedef struct six_patch six_patch;

SIX_API six_patch *six_patch_create(six_mesher *mesher, const six_grid *grid, six_error *error);
SIX_API void six_patch_destroy(six_patch *patch);

/* Changes a cell of the grid or of its border. */
SIX_API bool six_patch_set(six_patch *patch, int32_t x, int32_t y, int32_t z, uint16_t value,
                           six_error *error);

/* All of its quads. They last until the next edit. */
SIX_API const six_quad *six_patch_quads(const six_patch *patch, size_t *count);

/* The indices of the quads that edits have rewritten or added since the last call, in rising order.
 * Copy those, and take the new count of quads, and your copy is current. They last until the next
 * edit. */
SIX_API const uint32_t *six_patch_take_changes(six_patch *patch, size_t *count);

/* With none of these, arrays are as OpenGL and glTF take them. */
enum {
    SIX_ARRAYS_NEGATE_Z = 1,  /* the same shape in left-handed space */
    SIX_ARRAYS_CLOCKWISE = 2, /* the order of a triangle's vertices, seen from outside */
    SIX_ARRAYS_V_UP = 4,      /* v runs from the bottom of a texture, not from the top */
    SIX_ARRAYS_SPLIT = 8,     /* parts of at most 65,000 vertices, with 16-bit indices */
    SIX_ARRAYS_UNITY = 15
};

/* Four vertices and six indices for each quad, in the quads' order. Fields may be added. */
typedef struct six_part {
    size_t quad_count;
    const float *positions, *normals; /* three a vertex */
    const float *uvs;                 /* two a vertex; a texture repeats once a cell */
    const uint8_t *occlusions;        /* one a vertex */
    const uint16_t *values;           /* one a quad */
    const uint32_t *indices;          /* NULL with SIX_ARRAYS_SPLIT */
    const uint16_t *short_indices;    /* NULL without it */
} six_part;

typedef struct six_arrays six_arrays;

SIX_API six_arrays *six_arrays_create(const six_quad *quads, size_t count, uint32_t flags,
                                      six_error *error);
SIX_API void six_arrays_destroy(six_arrays *arrays);

/* NULL past the last. No quads make no part, and without SIX_ARRAYS_SPLIT any others make one.
 * It lasts as long as the arrays. */
SIX_API const six_part *six_arrays_part(const six_arrays *arrays, size_t index);

#endif
