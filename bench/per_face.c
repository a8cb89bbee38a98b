#include "per_face.h"

#include <string.h>

enum { MOST_FACES = 3 * PADDED_CELLS };

typedef struct Arrays {
    float positions[MOST_FACES][4][3], uvs[MOST_FACES][4][2], normals[MOST_FACES][4][3];
    uint32_t indices[MOST_FACES][6];
} Arrays;

struct PerFace {
    size_t count;
    Arrays lists, handed_over;
};

static const float CORNERS[DIRECTION_COUNT][4][3] = {
    {{0, 1, 0}, {0, 1, 1}, {1, 1, 1}, {1, 1, 0}}, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}},
    {{1, 0, 0}, {1, 1, 0}, {1, 1, 1}, {1, 0, 1}}, {{0, 0, 0}, {0, 0, 1}, {0, 1, 1}, {0, 1, 0}},
    {{0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {0, 1, 1}}, {{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 0, 0}},
};

PerFace *per_face_create(void) { return NEW(PerFace); }
void per_face_destroy(PerFace *mesh) { free(mesh); }

static inline void corners_of(Cell cell, Direction side, float corners[4][3]) {
    for (int i = 0; i < 4; i++) {
        for (int axis = 0; axis < 3; axis++)
            corners[i][axis] = (float)cell.axis[axis] + CORNERS[side][i][axis];
    }
}

static inline void add_face(PerFace *mesh, Cell cell, Direction side, int block) {
    static const uint32_t order[6] = {0, 1, 2, 0, 2, 3};
    Arrays *lists = &mesh->lists;
    size_t face = mesh->count++;
    Cell normal = cell_step(cell_at(0, 0, 0), side);
    corners_of(cell, side, lists->positions[face]);
    for (int i = 0; i < 4; i++) {
        lists->uvs[face][i][0] = (float)(block + (i == 1 || i == 2)) / 256;
        lists->uvs[face][i][1] = (float)(i >= 2);
        for (int axis = 0; axis < 3; axis++)
            lists->normals[face][i][axis] = (float)normal.axis[axis];
    }
    for (int i = 0; i < 6; i++) lists->indices[face][i] = 4 * (uint32_t)face + order[i];
}

size_t per_face_build(PerFace *mesh, const uint8_t bytes[PADDED_CELLS]) {
    mesh->count = 0;
    Box cells = chunk_box(cell_at(0, 0, 0));
    EACH_CELL (cell, cells) {
        const uint8_t *block = &bytes[padded_index(cell)];
        if (*block == 0) continue;
#pragma GCC unroll 6
        EACH_DIRECTION (side) {
            if (block[padded_step(side)] == 0) add_face(mesh, cell, side, *block);
        }
    }
    return mesh->count;
}

static void remove_face(PerFace *mesh, Cell cell, Direction side) {
    Arrays *lists = &mesh->lists;
    float corners[4][3];
    corners_of(cell, side, corners);
    for (size_t face = 0; face < mesh->count; face++) {
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): whole numbers, never negative
        if (memcmp(lists->positions[face], corners, sizeof corners) != 0) continue;
        size_t last = --mesh->count;
        memmove(lists->positions[face], lists->positions[last], sizeof lists->positions[0]);
        memmove(lists->uvs[face], lists->uvs[last], sizeof lists->uvs[0]);
        return;
    }
}

static void hand_over(PerFace *mesh) {
    Arrays *copy = &mesh->handed_over;
    memcpy(copy->positions, mesh->lists.positions, mesh->count * sizeof copy->positions[0]);
    memcpy(copy->uvs, mesh->lists.uvs, mesh->count * sizeof copy->uvs[0]);
    memcpy(copy->indices, mesh->lists.indices, mesh->count * sizeof copy->indices[0]);
    for (size_t face = 0; face < mesh->count; face++) {
        float(*at)[3] = copy->positions[face];
        float normal[3];
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3;
            int v = (axis + 2) % 3;
            normal[axis] = (at[1][u] - at[0][u]) * (at[2][v] - at[0][v]) -
                           (at[1][v] - at[0][v]) * (at[2][u] - at[0][u]);
        }
        float scale =
            1 / sqrtf(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        for (int i = 0; i < 12; i++) copy->normals[face][i / 3][i % 3] = normal[i % 3] * scale;
    }
}

size_t per_face_edit(PerFace *mesh, uint8_t bytes[PADDED_CELLS], Cell cell, uint8_t block) {
    bytes[padded_index(cell)] = block;
    EACH_DIRECTION (side) {
        Cell beside = cell_step(cell, side);
        int neighbour = bytes[padded_index(beside)];
        if (neighbour != 0 && !box_contains(chunk_box(cell_at(0, 0, 0)), beside)) continue;
        Cell owner = neighbour != 0 ? beside : cell;
        Direction facing = neighbour != 0 ? direction_opposite(side) : side;
        if ((block != 0) == (neighbour != 0)) {
            remove_face(mesh, owner, facing);
        } else {
            add_face(mesh, owner, facing, max_int(block, neighbour));
        }
    }
    hand_over(mesh);
    return mesh->count;
}
