// One buffer on the GPU that holds the quads of all chunks, and hands out spans of it.
#pragma once

#include "mesh/quad.h"
#include "render/gl/program.h"

// Counted in quads. All zero is no span.
typedef struct Span {
    uint32_t first, count;
} Span;

typedef struct QuadPool {
    GLuint buffer, texture;
    uint32_t capacity, limit;
    const Quad *mapped; // for occlusion culling, if an emulated OpenGL allows it; else NULL
    ARRAY(Span) gaps;   // in order, and never touching
    bool refused;       // to grow, which is not tried again until this is cleared
    bool crowded;       // a span could not be had since this was cleared
} QuadPool;

// False if the driver has no room for even a small one.
bool quad_pool_init(QuadPool *pool);
void quad_pool_free(QuadPool *pool);

// In all of its gaps.
uint32_t quad_pool_room(const QuadPool *pool);

// No span if the GPU can hold no more.
Span quad_pool_take(QuadPool *pool, size_t count);

// Leaves `span` as no span.
void quad_pool_return(QuadPool *pool, Span *span);

void quad_pool_write(const QuadPool *pool, uint32_t first, const Quad *quads, size_t count);
