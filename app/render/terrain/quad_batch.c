#include "render/terrain/quad_batch.h"

#include "platform/window.h"

// The index buffer covers this many quads; a longer run is drawn in pieces.
enum { QUADS_A_DRAW = 1 << 14 };

// A software renderer holds every triangle in memory, and colours none, until it is told to flush.
// Flushing this often bounds that memory and lets its threads work while vertices are still shaded.
enum { QUADS_A_FLUSH = 4096 };

void quad_drawer_init(QuadDrawer *drawer, const QuadPool *pool) {
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    *drawer = (QuadDrawer){.emulated = window_draws_in_software(), .pool = pool};
    uint32_t *indices = NEW_ARRAY(uint32_t, (size_t)6 * QUADS_A_DRAW);
    for (uint32_t i = 0; i < 6 * QUADS_A_DRAW; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    glGenVertexArrays(1, &drawer->array);
    glBindVertexArray(drawer->array);
    glGenBuffers(1, &drawer->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, drawer->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof *indices * 6 * QUADS_A_DRAW, indices,
                 GL_STATIC_DRAW);
    free(indices);
    glGenVertexArrays(1, &drawer->culled_array);
    glBindVertexArray(drawer->culled_array);
    glGenBuffers(1, &drawer->culled_indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, drawer->culled_indices);
}

void quad_drawer_free(QuadDrawer *drawer) {
    glDeleteVertexArrays(1, &drawer->array);
    glDeleteBuffers(1, &drawer->indices);
    glDeleteVertexArrays(1, &drawer->culled_array);
    glDeleteBuffers(1, &drawer->culled_indices);
    occlusion_free(&drawer->occlusion);
}

void quad_batch_add(QuadBatch *runs, uint32_t first, uint32_t end) {
    for (; first < end && runs->count < MAX_RUNS; first += QUADS_A_DRAW) {
        runs->lengths[runs->count] = 6 * min_int((int)(end - first), QUADS_A_DRAW);
        runs->firsts[runs->count++] = 4 * (GLint)first;
    }
}

// Each returns how many quads it drew.
static int draw_all(const QuadBatch *runs, const QuadDrawer *drawer) {
    static const void *const from_start[MAX_RUNS] = {NULL};
    glBindVertexArray(drawer->array);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, runs->lengths, GL_UNSIGNED_INT, from_start,
                                  runs->count, runs->firsts);
    int count = 0;
    for (int i = 0; i < runs->count; i++) count += runs->lengths[i] / 6;
    return count;
}

static int draw_culled(const QuadBatch *runs, QuadDrawer *drawer, const Frame *frame,
                       Lattice *lattice) {
    Occlusion *occlusion = &drawer->occlusion;
    occlusion->quads = drawer->pool->mapped;
    occlusion->indices.count = 0;
    lattice_project(lattice, frame);
    for (int i = 0; i < runs->count; i++) {
        uint32_t first = (uint32_t)runs->firsts[i] / 4;
        occlusion_cull_quads(occlusion, frame, lattice, first,
                             first + (uint32_t)runs->lengths[i] / 6);
    }
    if (occlusion->indices.count == 0) return 0;
    glBindVertexArray(drawer->culled_array);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(occlusion->indices.count * sizeof(uint32_t)),
                 occlusion->indices.items, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, (GLsizei)occlusion->indices.count, GL_UNSIGNED_INT, NULL);
    return (int)occlusion->indices.count / 6;
}

void quad_batch_draw(const QuadBatch *runs, QuadDrawer *drawer, Frame *frame, Lattice *lattice) {
    int before = frame->counts->quads;
    frame->counts->quads +=
        drawer->occlusion.on ? draw_culled(runs, drawer, frame, lattice) : draw_all(runs, drawer);
    frame->counts->draw_calls += frame->counts->quads > before;
    if (drawer->emulated && frame->counts->quads / QUADS_A_FLUSH != before / QUADS_A_FLUSH)
        glFlush();
}

bool quad_drawer_sees(QuadDrawer *drawer, const Frame *frame, Box cells) {
    if (!drawer->occlusion.on) return true;
    occlusion_update_depths(&drawer->occlusion, frame);
    // Plants lean out of their cells.
    Bounds box = {vec3_sub(cell_corner(cells.low), vec3_of(0.3, 0.3, 0.3)),
                  vec3_add(cell_corner(cells.high), vec3_of(1.3, 1.3, 1.3))};
    return occlusion_passes_box(&drawer->occlusion, frame,
                                bounds_move(box, vec3_scale(frame->camera.eye, -1)));
}

unsigned directions_facing(Box cells, Vec3 eye) {
    unsigned directions = 0;
    for (int axis = 0; axis < 3; axis++) {
        directions |= (unsigned)(eye.axis[axis] > cells.low.axis[axis] + 1)
                      << direction_along(axis, false);
        directions |= (unsigned)(eye.axis[axis] < cells.high.axis[axis])
                      << direction_along(axis, true);
    }
    return directions;
}
