// A caller's quads as classic arrays.
#include "api/common.h"
#include "mesh/classic.h"

struct six_arrays {
    ClassicMesh mesh;
    six_part *parts;
};

static bool check(const six_quad *quads, size_t count, uint32_t flags, Error *error) {
    if (flags > SIX_ARRAYS_UNITY)
        return FAIL(error, "unknown_array_flag|the arrays have an unknown flag");
    if (count > UINT32_MAX / 4)
        return FAIL(error, "too_many_quads|there are too many quads for 32-bit indices");
    for (size_t i = 0; i < count; i++) {
        const six_quad *quad = &quads[i];
        if (quad->direction >= DIRECTION_COUNT || min_int(quad->width, quad->height) < 1 ||
            max_int(quad->width, quad->height) > CHUNK_SIDE)
            return FAIL(error, "bad_quad|quad %zu has no such direction or size", i);
    }
    return true;
}

static ClassicMesh expand(const six_quad *given, size_t count, uint32_t flags) {
    const Block cube = {.shape = SHAPE_CUBE};
    Face faces[MAX_BLOCK_FACES];
    block_faces(&(StateInfo){.block = &cube, .guise = &(Guise){.light = 0}},
                orientation_upright(PLUS_Y), faces);
    Quad *quads = NEW_ARRAY(Quad, count);
    Cell *offsets = NEW_ARRAY(Cell, count);
    for (size_t i = 0; i < count; i++) {
        quads[i].place = quad_place(0, given[i].width, given[i].height, given[i].direction);
        quads[i].face = given[i].direction | (uint32_t)given[i].occlusion << 24;
        offsets[i] = cell_at(given[i].x, given[i].y, given[i].z);
    }
    ClassicOptions options = {(flags & SIX_ARRAYS_NEGATE_Z) != 0,
                              (flags & SIX_ARRAYS_CLOCKWISE) != 0, (flags & SIX_ARRAYS_SPLIT) != 0,
                              (flags & SIX_ARRAYS_V_UP) != 0, offsets};
    ClassicMesh mesh = classic_mesh_expand(faces, NULL, quads, count, options);
    free(quads);
    free(offsets);
    return mesh;
}

six_arrays *six_arrays_create(const six_quad *quads, size_t count, uint32_t flags,
                              six_error *error) {
    Error fault;
    if (!api_conclude(check(quads, count, flags, &fault), &fault, error)) return NULL;
    six_arrays *arrays = NEW(six_arrays);
    arrays->mesh = expand(quads, count, flags);
    arrays->parts = NEW_ARRAY(six_part, arrays->mesh.count);
    for (size_t i = 0; i < arrays->mesh.count; i++) {
        const ClassicPart *part = &arrays->mesh.items[i];
        for (size_t n = 0; n < part->face_count; n++) part->textures[n] = quads++->value;
        arrays->parts[i] =
            (six_part){part->face_count, *part->positions, *part->normals, *part->uvs,
                       part->occlusions, part->textures,   part->indices,  part->short_indices};
    }
    return arrays;
}

void six_arrays_destroy(six_arrays *arrays) {
    if (arrays == NULL) return;
    classic_mesh_free(&arrays->mesh);
    free(arrays->parts);
    free(arrays);
}

const six_part *six_arrays_part(const six_arrays *arrays, size_t index) {
    return index < arrays->mesh.count ? &arrays->parts[index] : NULL;
}
