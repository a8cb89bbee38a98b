// The faces in the appearance table, and the classic arrays that are made from them.
#include "mesh/classic.h"
#include "mesh/mesher.h"
#include "support/scenery.h"

static Vec3 vec3_from(const float *floats) { return vec3_of(floats[0], floats[1], floats[2]); }

static void assert_near(Vec3 a, Vec3 b) {
    if (vec3_length(vec3_sub(a, b)) > 1e-4)
        fail_msg("%g %g %g is not %g %g %g", a.x, a.y, a.z, b.x, b.y, b.z);
}

// A rectangle's normal by its winding, and the steps that cross its texture once.
typedef struct Frame {
    Vec3 normal, right, down;
} Frame;

static Frame frame_of(const Vec3 points[4], const float *const uvs[4]) {
    Vec3 a = vec3_sub(points[1], points[0]);
    Vec3 b = vec3_sub(points[3], points[0]);
    double au = uvs[1][0] - uvs[0][0];
    double av = uvs[1][1] - uvs[0][1];
    double bu = uvs[3][0] - uvs[0][0];
    double bv = uvs[3][1] - uvs[0][1];
    double scale = 1 / (au * bv - av * bu);
    return (Frame){vec3_unit(vec3_cross(a, b)),
                   vec3_scale(vec3_step(vec3_scale(a, bv), b, -av), scale),
                   vec3_scale(vec3_step(vec3_scale(b, au), a, -bu), scale)};
}

static void check_face(const Face *face, const StateInfo *info, Direction up) {
    const Block *block = info->block;
    Vec3 points[4];
    const float *uvs[4];
    for (int i = 0; i < 4; i++) {
        points[i] = vec3_from(face->vertices[i].position);
        uvs[i] = face->vertices[i].uv;
    }
    Frame frame = frame_of(points, uvs);
    Vec3 outward = direction_vector(face->direction);
    bool plant = block->shape == SHAPE_PLANT;
    // A torch on a wall leans.
    assert_true(plant || vec3_dot(frame.normal, outward) > 0.95);
    // A door's hinge is on the same side from the front and the back, so one of them is mirrored.
    if (block->shape != SHAPE_DOOR)
        assert_true(vec3_dot(vec3_cross(frame.down, frame.right), frame.normal) > 0);
    if (plant || direction_axis(face->direction) != direction_axis(up))
        assert_true(vec3_dot(vec3_unit(frame.down), direction_vector(up)) < -0.95);
    if (block->shape != SHAPE_CUBE) return;
    TextureSlot slot = face->direction == up                       ? TEXTURE_TOP
                       : face->direction == direction_opposite(up) ? TEXTURE_BOTTOM
                                                                   : TEXTURE_SIDE;
    if (block->fronted && slot == TEXTURE_SIDE &&
        (info->variant != VARIANT_FACED || face->direction == orientation_facing(info->stance)))
        slot = TEXTURE_FRONT;
    assert_int_equal(face->texture, info->guise->textures[slot]);
    assert_true(face->on_border);
    assert_near(vec3_lerp(points[0], points[2], 0.5),
                vec3_step(vec3_of(0.5, 0.5, 0.5), outward, 0.5));
    int axis = direction_axis(face->direction);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(face->vertices[i].corner, (int)(points[i].axis[plane_u_axis(axis)] +
                                                         2 * points[i].axis[plane_v_axis(axis)]));
    }
}

static void faces_are_wound_outward_with_upright_unmirrored_textures(void **unused) {
    (void)unused;
    const AppearanceTable *table = test_appearances();
    for (size_t state = STATE_AIR + 1; state < test_content()->states.count; state++) {
        const StateInfo *info = content_state(test_content(), (State)state);
        if (info->block->shape == SHAPE_ITEM) continue;
        bool paint = info->block->shape == SHAPE_PAINT;
        EACH_DIRECTION (region) {
            const AppearanceInfo *appearance = &table->infos[table->of_state[region][state]];
            if (appearance->submerged != APPEARANCE_AIR)
                appearance = &table->infos[appearance->submerged];
            Direction up = paint ? PLUS_Y : orientation_up(state_orientation(info, region));
            assert_int_equal(appearance->pass, info->block->pass);
            assert_in_range(appearance->face_count, 2, MAX_BLOCK_FACES);
            for (uint32_t i = 0; i < appearance->face_count; i++)
                check_face(&table->faces.items[appearance->first_face + i], info, up);
        }
    }
}

static size_t index_at(const ClassicPart *part, size_t i) {
    return part->indices != NULL ? part->indices[i] : part->short_indices[i];
}

// Checks a part made of cubes, adds its area, and returns the volume that it encloses.
static double measure_part(const ClassicPart *part, ClassicOptions options, double *area) {
    // Negating z turns the cross product of a triangle's edges round, as does the other order.
    double sense = options.clockwise == options.left_handed ? 1 : -1;
    double volume = 0;
    for (size_t triangle = 0; triangle < 2 * part->face_count; triangle++) {
        Vec3 normal = vec3_from(part->normals[triangle / 2 * 4]);
        Vec3 points[3];
        for (size_t i = 0; i < 3; i++) {
            size_t vertex = index_at(part, 3 * triangle + i);
            assert_int_equal(vertex / 4, triangle / 2);
            assert_near(vec3_from(part->normals[vertex]), normal);
            points[i] = vec3_from(part->positions[vertex]);
        }
        Vec3 doubled = vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0]));
        assert_near(vec3_scale(vec3_unit(doubled), sense), normal);
        *area += vec3_length(doubled) / 2;
        volume += vec3_dot(points[0], normal) * vec3_length(doubled) / 6;
    }
    for (size_t first = 0; first < 4 * part->face_count; first += 4) {
        Vec3 points[4];
        const float *uvs[4];
        for (size_t i = 0; i < 4; i++) {
            points[i] = vec3_from(part->positions[first + i]);
            assert_true(options.left_handed ? points[i].z <= 0 : points[i].z >= 0);
            uvs[i] = part->uvs[first + i];
        }
        // The texture repeats once a block, however far the face was merged.
        Frame frame = frame_of(points, uvs);
        assert_near(vec3_of(vec3_length(frame.right), vec3_length(frame.down), 0),
                    vec3_of(1, 1, 0));
    }
    return volume;
}

// The sample holds opaque cubes, and nothing in its border. Returns the number of parts.
static size_t check_classic(Sample *sample, ClassicOptions options) {
    int cubes = 0;
    int faces = 0;
    for (int at = 0; at < PADDED_CELLS; at++) {
        if (sample->states[at] == STATE_AIR) continue;
        cubes++;
        EACH_DIRECTION (direction) {
            faces += sample->states[at + padded_step(direction)] == STATE_AIR;
        }
    }
    sample_gather(sample);
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    Mesh mesh = mesher_run(mesher, &sample->cells);
    ClassicMesh classic = classic_mesh_expand(test_appearances()->faces.items, &sample->cells,
                                              mesh.quads, mesh_quad_count(&mesh), options);
    double area = 0;
    double volume = 0;
    size_t quads = 0;
    for (size_t i = 0; i < classic.count; i++) {
        const ClassicPart *part = &classic.items[i];
        assert_true((part->indices == NULL) == options.split);
        assert_true((part->short_indices != NULL) == options.split);
        assert_true(!options.split || 4 * part->face_count <= 65000);
        volume += measure_part(part, options, &area);
        for (size_t face = 0; face < part->face_count; face++) {
            assert_int_equal(
                part->textures[face],
                test_appearances()->faces.items[quad_face(&mesh.quads[quads++])].texture);
        }
    }
    assert_int_equal(quads, mesh_quad_count(&mesh));
    assert_near(vec3_of(area, volume, 0), vec3_of(faces, cubes, 0));
    size_t parts = classic.count;
    classic_mesh_free(&classic);
    mesher_destroy(mesher);
    return parts;
}

static void classic_arrays_enclose_the_blocks_in_every_convention(void **unused) {
    (void)unused;
    const State states[] = {test_state("grass"), test_state("log[up=-x]"), STATE_AIR};
    for (int i = 0; i < 16; i++) {
        Random random = {(uint64_t)i};
        Sample *sample =
            sample_create(space_cube(128), i < 8 ? cell_at(1, 1, 1) : cell_at(-2, -2, -2));
        for (int n = 0; n < 20; n++)
            sample_fill(sample, random_box(&random, chunk_box(cell_at(0, 0, 0)), 20),
                        states[n % 3]);
        assert_int_equal(check_classic(sample, (ClassicOptions){i & 1, i & 2, i & 4}), 1);
        free(sample);
    }
}

static void a_large_mesh_is_split_only_on_request(void **unused) {
    (void)unused;
    Sample *sample = sample_create(space_flat(), cell_at(0, 0, 0));
    assert_int_equal(check_classic(sample, (ClassicOptions){.split = true}), 0);
    State stone = test_state("stone");
    Box box = {cell_at(0, 0, 0), cell_at(31, 11, 31)};
    EACH_CELL (cell, box) {
        if ((cell.x + cell.y + cell.z) % 2 == 0) sample->states[padded_index(cell)] = stone;
    }
    assert_int_equal(check_classic(sample, (ClassicOptions){.split = true}), 3);
    assert_int_equal(check_classic(sample, (ClassicOptions){0}), 1);
    free(sample);
}

static void a_sea_is_lowered_evenly_round_a_corner(void **unused) {
    (void)unused;
    Sample *sample = sample_create(space_cube(128), cell_at(-2, 1, -2));
    sample_fill(sample, (Box){cell_at(16, -1, 16), cell_at(32, 15, 32)}, test_state("water"));
    sample_gather(sample);
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    Mesh mesh = mesher_run(mesher, &sample->cells);
    ClassicMesh classic =
        classic_mesh_expand(test_appearances()->faces.items, &sample->cells, mesh.quads,
                            mesh_quad_count(&mesh), (ClassicOptions){0});
    assert_int_equal(classic.count, 1);
    for (size_t i = 0; i < 4 * classic.items[0].face_count; i++) {
        Vec3 at =
            vec3_add(vec3_from(classic.items[0].positions[i]), cell_corner(sample->cells.origin));
        assert_true(vec3_dot(at, vec3_from(classic.items[0].normals[i])) == 48 - 2 / 16.0);
        assert_true(fmax(at.y, fmax(-at.x, -at.z)) == 48 - 2 / 16.0);
    }
    classic_mesh_free(&classic);
    mesher_destroy(mesher);
    free(sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_wound_outward_with_upright_unmirrored_textures),
        cmocka_unit_test(classic_arrays_enclose_the_blocks_in_every_convention),
        cmocka_unit_test(a_large_mesh_is_split_only_on_request),
        cmocka_unit_test(a_sea_is_lowered_evenly_round_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
