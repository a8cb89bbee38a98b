#include "render/view/occlusion.h"

enum { QUADS_A_READING = 3500 };

// The shaders move a corner this far: any by the first, in pixels, and a plant's by the second, in
// blocks. The third allows for rounding in depth.
#define PIXEL_SLACK 0.2F
#define PLANT_SLACK 0.26F
enum { DEPTH_SLACK = 6 };

// A corner is kept as (x, y, w, w), with x and y in pixels once they are divided by w.
typedef struct Screen {
    const Occlusion *occlusion;
    float near;
    float size[2];
    float depth_base, depth_slope; // depth is base + slope / w
    vec4 axes[3];
} Screen;

void occlusion_free(Occlusion *occlusion) {
    depth_pyramid_free(&occlusion->depths);
    ARRAY_FREE(occlusion->indices);
}

void occlusion_begin(Occlusion *occlusion, bool on) {
    occlusion->on = on;
    occlusion->has_depths = false;
    occlusion->unread = 0;
}

void occlusion_update_depths(Occlusion *occlusion, const Frame *frame) {
    if (!occlusion->on || occlusion->unread < QUADS_A_READING) return;
    depth_pyramid_read(&occlusion->depths, frame->width, frame->height);
    occlusion->has_depths = true;
    occlusion->unread = 0;
}

static Screen screen_of(const Occlusion *occlusion, const Frame *frame) {
    double span =
        (frame->back - frame->front) * DEPTH_FARTHEST * frame->far / (frame->far - frame->near);
    Screen screen = {.occlusion = occlusion,
                     .near = (float)frame->near,
                     .size = {(float)frame->width, (float)frame->height},
                     .depth_base = (float)(frame->front * DEPTH_FARTHEST + span - DEPTH_SLACK),
                     .depth_slope = (float)(-span * frame->near)};
    for (int axis = 0; axis < 3; axis++) {
        const float *column = frame->uniforms.clip_from_eye[axis];
        for (int i = 0; i < 2; i++)
            screen.axes[axis][i] = (column[i] + column[3]) * screen.size[i] / 2;
        screen.axes[axis][2] = screen.axes[axis][3] = column[3];
    }
    return screen;
}

static inline bool passes(const Screen *screen, vec4 *corners, int count) {
    vec4 least = {INFINITY, INFINITY, INFINITY, INFINITY};
    vec4 most = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    float nearest = INFINITY;
    float farthest = -INFINITY;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        vec4 pixel;
        glm_vec4_divs(corners[i], corners[i][3], pixel);
        glm_vec4_minv(least, pixel, least);
        glm_vec4_maxv(most, pixel, most);
        nearest = glm_min(nearest, corners[i][3]);
        farthest = glm_max(farthest, corners[i][3]);
    }
    if (nearest < screen->near) return farthest >= 0.99F * screen->near;
    // The pixels whose centres are within it. They are counted from 1, so that a cast rounds down.
    int low[2];
    int high[2];
    for (int i = 0; i < 2; i++) {
        float slack = PIXEL_SLACK * glm_max(screen->size[1] / 720, 1);
        low[i] = (int)glm_clamp(least[i] + 0.5F - slack, 0, screen->size[i]);
        high[i] = (int)glm_clamp(most[i] + 0.5F + slack, 0, screen->size[i]) - 1;
    }
    if (low[0] > high[0] || low[1] > high[1]) return false;
    return !screen->occlusion->has_depths ||
           !depth_pyramid_hides(&screen->occlusion->depths, low, high,
                                (int32_t)(screen->depth_base + screen->depth_slope / nearest));
}

static bool passes_box(Screen *screen, const float low[3], const float high[3]) {
    vec4 corners[8] = {{0}};
    for (int i = 0; i < 8; i++) {
        for (int axis = 0; axis < 3; axis++)
            glm_vec4_muladds(screen->axes[axis], ((i >> axis & 1) != 0 ? high : low)[axis],
                             corners[i]);
    }
    return passes(screen, corners, 8);
}

bool occlusion_passes_box(const Occlusion *occlusion, const Frame *frame, Bounds box) {
    Screen screen = screen_of(occlusion, frame);
    vec4 low;
    vec4 high;
    vec4_set(low, box.low, 0);
    vec4_set(high, box.high, 0);
    return passes_box(&screen, low, high);
}

bool occlusion_passes_sky(const Occlusion *occlusion, const int low[2], const int high[2]) {
    return !occlusion->has_depths ||
           !depth_pyramid_hides(&occlusion->depths, low, high, DEPTH_FARTHEST);
}

void lattice_project(Lattice *lattice, const Frame *frame) {
    Screen screen = screen_of(NULL, frame);
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i <= CHUNK_SIDE; i++)
            glm_vec4_scale(screen.axes[axis], lattice->planes[axis][i], lattice->clip[axis][i]);
    }
}

static bool passes_cells(Screen *screen, const Lattice *lattice, const Quad *quad, float slack) {
    Box cells = quad_cells(quad);
    vec3 low;
    vec3 high;
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = lattice->planes[axis][cells.low.axis[axis]] - slack;
        high[axis] = lattice->planes[axis][cells.high.axis[axis] + 1] + slack;
    }
    return passes_box(screen, low, high);
}

static inline bool passes_quad(Screen *screen, const Lattice *lattice, const Quad *quad) {
    const Face *face = lattice->faces != NULL ? &lattice->faces[quad_face(quad)] : NULL;
    if (face != NULL && (!face->on_border || (face->flags & (FACE_LIQUID | FACE_PLANT)) != 0))
        return passes_cells(screen, lattice, quad,
                            (face->flags & FACE_PLANT) != 0 ? PLANT_SLACK : 0);
    Direction direction = quad_direction(quad);
    Cell cell = quad_cell(quad);
    int axis = direction_axis(direction);
    int u = plane_u_axis(axis);
    int v = plane_v_axis(axis);
    int plane = cell.axis[axis] + (direction_sign(direction) > 0);
    if (lattice->planes[axis][plane] * (float)direction_sign(direction) > 0) {
        vec3 at = {lattice->planes[0][cell.x], lattice->planes[1][cell.y],
                   lattice->planes[2][cell.z]};
        if (glm_vec3_norm2(at) >= lattice->two_sided * lattice->two_sided) return false;
    }
    vec4 corners[4];
    for (int i = 0; i < 4; i++) {
        const float *along = lattice->clip[u][cell.axis[u] + (i & 1) * quad_width(quad)];
        const float *across = lattice->clip[v][cell.axis[v] + (i >> 1) * quad_height(quad)];
        for (int n = 0; n < 4; n++)
            corners[i][n] = lattice->clip[axis][plane][n] + along[n] + across[n];
    }
    return passes(screen, corners, 4);
}

void occlusion_cull_quads(Occlusion *occlusion, const Frame *frame, const Lattice *lattice,
                          uint32_t first, uint32_t end) {
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    Screen screen = screen_of(occlusion, frame);
    ARRAY_RESERVE(occlusion->indices, 6 * (size_t)(end - first));
    for (uint32_t at = first; at < end; at++) {
        if (!passes_quad(&screen, lattice, &occlusion->quads[at])) continue;
        for (int i = 0; i < 6; i++)
            occlusion->indices.items[occlusion->indices.count++] = 4 * at + corners[i];
        occlusion->unread++;
    }
}
