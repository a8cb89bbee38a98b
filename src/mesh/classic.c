#include "mesh/classic.h"

static Vec3 vertex_position(const MeshCells *cells, const Quad *quad, const FaceVertex *vertex) {
    int axis = direction_axis(quad_direction(quad));
    Vec3 offset = vec3_of(vertex->position[0], vertex->position[1], vertex->position[2]);
    offset.axis[plane_u_axis(axis)] *= quad_width(quad);
    offset.axis[plane_v_axis(axis)] *= quad_height(quad);
    Vec3 position = vec3_add(cell_corner(quad_cell(quad)), offset);
    int sunk = quad_sunk(quad, vertex->corner);
    if (sunk == 0) return position;
    Vec3 lowered =
        space_sink(&cells->space, cell_add(cells->origin, cell_of(position)), sunk / 16.0);
    return vec3_sub(lowered, cell_corner(cells->origin));
}

static void store(float to[3], Vec3 vector, ClassicOptions options) {
    to[0] = (float)vector.x;
    to[1] = (float)vector.y;
    to[2] = (float)(options.left_handed ? -vector.z : vector.z);
}

static void expand_face(ClassicPart *part, size_t number, const Face *face, const MeshCells *cells,
                        const Quad *quad, ClassicOptions options) {
    Vec3 offset = cell_corner(options.offsets != NULL ? options.offsets[number] : cell_at(0, 0, 0));
    Vec3 points[4];
    for (int i = 0; i < 4; i++)
        points[i] = vec3_add(offset, vertex_position(cells, quad, &face->vertices[i]));
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(points[2], points[0]), vec3_sub(points[3], points[1])));
    bool swapped = (face->flags & FACE_SWAPPED) != 0;
    for (size_t i = 0; i < 4; i++) {
        size_t vertex = 4 * number + i;
        store(part->positions[vertex], points[i], options);
        store(part->normals[vertex], normal, options);
        part->uvs[vertex][0] =
            face->vertices[i].uv[0] * (float)(swapped ? quad_height(quad) : quad_width(quad));
        float v = options.v_up ? 1 - face->vertices[i].uv[1] : face->vertices[i].uv[1];
        part->uvs[vertex][1] = v * (float)(swapped ? quad_width(quad) : quad_height(quad));
        part->occlusions[vertex] = (uint8_t)quad_occlusion(quad, face->vertices[i].corner);
    }
    part->textures[number] = face->texture;
    // Changing hands mirrors the numbers but not the picture, so it leaves the order alone.
    static const uint8_t orders[2][6] = {{0, 1, 2, 0, 2, 3}, {0, 2, 1, 0, 3, 2}};
    for (size_t i = 0; i < 6; i++) {
        size_t index = 4 * number + orders[options.clockwise][i];
        if (options.split) {
            part->short_indices[6 * number + i] = (uint16_t)index;
        } else {
            part->indices[6 * number + i] = (uint32_t)index;
        }
    }
}

ClassicMesh classic_mesh_expand(const Face *faces, const MeshCells *cells, const Quad *quads,
                                size_t count, ClassicOptions options) {
    ClassicMesh mesh = {0};
    while (count > 0) {
        size_t length =
            options.split && count > CLASSIC_PART_VERTICES / 4 ? CLASSIC_PART_VERTICES / 4 : count;
        ClassicPart part = {
            .face_count = length,
            .positions = memory_zeroed(4 * length, sizeof *part.positions),
            .uvs = memory_zeroed(4 * length, sizeof *part.uvs),
            .normals = memory_zeroed(4 * length, sizeof *part.normals),
            .occlusions = NEW_ARRAY(uint8_t, 4 * length),
            .textures = NEW_ARRAY(uint16_t, length),
            .indices = options.split ? NULL : NEW_ARRAY(uint32_t, 6 * length),
            .short_indices = options.split ? NEW_ARRAY(uint16_t, 6 * length) : NULL,
        };
        for (size_t i = 0; i < length; i++) {
            expand_face(&part, i, &faces[quad_face(&quads[i])], cells, &quads[i], options);
        }
        ARRAY_PUSH(mesh, part);
        quads += length;
        if (options.offsets != NULL) options.offsets += length;
        count -= length;
    }
    return mesh;
}

void classic_mesh_free(ClassicMesh *mesh) {
    for (size_t i = 0; i < mesh->count; i++) {
        ClassicPart *part = &mesh->items[i];
        free(part->positions);
        free(part->uvs);
        free(part->normals);
        free(part->occlusions);
        free(part->textures);
        free(part->indices);
        free(part->short_indices);
    }
    ARRAY_FREE(*mesh);
}
