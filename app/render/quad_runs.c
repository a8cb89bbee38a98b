#include "render/quad_runs.h"

#include "platform/window.h"

// The index buffer covers this many quads; a longer run is drawn in pieces.
enum { QUADS_A_DRAW = 1 << 14 };

// A software renderer holds every triangle in memory, and colours none, until it is told to flush.
// Flushing this often bounds that memory and lets its threads work while vertices are still shaded.
enum { QUADS_A_FLUSH = 4096 };

void quad_drawer_init(QuadDrawer *drawer) {
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    *drawer = (QuadDrawer){.flushes = window_draws_in_software()};
    uint32_t *indices = NEW_ARRAY(uint32_t, (size_t)6 * QUADS_A_DRAW);
    for (uint32_t i = 0; i < 6 * QUADS_A_DRAW; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    glGenVertexArrays(1, &drawer->array);
    glBindVertexArray(drawer->array);
    glGenBuffers(1, &drawer->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, drawer->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof *indices * 6 * QUADS_A_DRAW, indices,
                 GL_STATIC_DRAW);
    free(indices);
}

void quad_drawer_free(QuadDrawer *drawer) {
    glDeleteVertexArrays(1, &drawer->array);
    glDeleteBuffers(1, &drawer->indices);
}

void quad_runs_add(QuadRuns *runs, uint32_t first, uint32_t end) {
    for (; first < end && runs->count < MAX_RUNS; first += QUADS_A_DRAW) {
        runs->lengths[runs->count] = 6 * min_int((int)(end - first), QUADS_A_DRAW);
        runs->firsts[runs->count++] = 4 * (GLint)first;
    }
}

void quad_runs_draw(const QuadRuns *runs, const QuadDrawer *drawer, Frame *frame) {
    static const void *const from_start[MAX_RUNS] = {NULL};
    int before = frame->counts->quads;
    for (int i = 0; i < runs->count; i++) frame->counts->quads += runs->lengths[i] / 6;
    glBindVertexArray(drawer->array);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, runs->lengths, GL_UNSIGNED_INT, from_start,
                                  runs->count, runs->firsts);
    frame->counts->draw_calls++;
    if (drawer->flushes && frame->counts->quads / QUADS_A_FLUSH != before / QUADS_A_FLUSH)
        glFlush();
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
