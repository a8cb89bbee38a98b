#include <string.h>

#include "mesh/mesher.h"
#include "support/scenery.h"

// The reference works on states, one cell and one face at a time.

static const StateInfo *info_at(const Sample *sample, Cell cell) {
    return content_state(test_content(), sample->states[padded_index(cell)]);
}

static bool opaque_at(const Sample *sample, Cell cell) {
    return info_at(sample, cell)->optics == OPTICS_OPAQUE;
}

static int shell_at(const Sample *sample, Cell cell) {
    return space_shell(&sample->space, cell_add(chunk_origin(sample->place), cell));
}

static const StateInfo *medium_at(const Sample *sample, Cell cell) {
    return content_medium(test_content(), sample->states[padded_index(cell)]);
}

// Sets occlusion and light from the four cells at each corner, in the plane through `front`.
static void shade(const Sample *sample, Cell front, Quad *quad) {
    int axis = direction_axis(quad_direction(quad));
    for (int corner = 0; corner < 4; corner++) {
        Direction u = direction_along(plane_u_axis(axis), (corner & 1) == 0);
        Direction v = direction_along(plane_v_axis(axis), (corner & 2) == 0);
        Cell cells[4] = {front, cell_step(front, u), cell_step(front, v),
                         cell_step(cell_step(front, u), v)};
        bool sealed = opaque_at(sample, cells[1]) && opaque_at(sample, cells[2]);
        int open = 1;
        int sky = light_sky(sample->cells.light[padded_index(front)]);
        int block = light_block(sample->cells.light[padded_index(front)]);
        for (int i = 1; i < 4 && !sealed; i++) {
            if (opaque_at(sample, cells[i])) continue;
            open++;
            sky += light_sky(sample->cells.light[padded_index(cells[i])]);
            block += light_block(sample->cells.light[padded_index(cells[i])]);
        }
        quad->face |= (uint32_t)(4 - open) << (24 + 2 * corner);
        // The mesher divides by three with a product, which rounds up a little.
        int share = (256 + open - 1) / open;
        quad->corners[corner] = (uint16_t)(sky * share / 64 | block * share / 64 << 6);
    }
}

static int sink_at(const Sample *sample, const Block *liquid, Cell corner) {
    static const int by_level[LIQUID_FALLING + 1] = {2, 4, 5, 7, 9, 11, 13, 14, 2};
    Box touching = {cell_sub(corner, cell_at(1, 1, 1)), corner};
    int top = INT32_MIN;
    EACH_CELL (cell, touching) {
        top = max_int(top, shell_at(sample, cell));
    }
    int sink = 15;
    EACH_CELL (cell, touching) {
        const StateInfo *info = medium_at(sample, cell);
        if (info->block == liquid)
            sink = min_int(sink, shell_at(sample, cell) == top ? 0 : by_level[info->variant]);
    }
    return sink;
}

static bool expect_liquid_face(const Sample *sample, Cell cell, Quad *quad) {
    Direction direction = quad_direction(quad);
    Cell front = cell_step(cell, direction);
    const Block *liquid = medium_at(sample, cell)->block;
    if (medium_at(sample, front)->block == liquid) return false;
    bool surface = shell_at(sample, front) > shell_at(sample, cell);
    bool covered = opaque_at(sample, front);
    Quad shore = *quad;
    shade(sample, cell, &shore);
    shade(sample, covered ? cell : front, quad);
    quad->face = surface ? shore.face : quad_face(quad);
    if (surface) quad->place |= QUAD_SURFACE;
    bool lowered = false;
    for (int i = 0; i < 4; i++) {
        Cell corner = direction_sign(direction) > 0 ? front : cell;
        corner.axis[plane_u_axis(direction_axis(direction))] += i % 2;
        corner.axis[plane_v_axis(direction_axis(direction))] += i / 2;
        int sink = sink_at(sample, liquid, corner);
        quad->corners[i] |= (uint16_t)(sink << 12);
        lowered = lowered || sink > 0;
    }
    return !covered || (surface && lowered);
}

static bool expect_face(const Sample *sample, Cell cell, const Face *face, Quad *quad) {
    const Block *block = info_at(sample, cell)->block;
    if ((face->flags & FACE_LIQUID) != 0) return expect_liquid_face(sample, cell, quad);
    Cell front = face->on_border ? cell_step(cell, face->direction) : cell;
    if (face->on_border && opaque_at(sample, front)) return false;
    if (block->shape == SHAPE_CUBE && info_at(sample, front)->block == block) return false;
    if (face->link != PART_ALWAYS &&
        !state_takes_links(info_at(sample, cell_step(cell, face->link))))
        return false;
    shade(sample, front, quad);
    return true;
}

static void expect_block(const Sample *sample, Cell cell, const Block *block,
                         const AppearanceInfo *appearance, QuadList buckets[BUCKET_COUNT]) {
    bool sorted = (block->shape == SHAPE_CUBE || block->shape == SHAPE_PAINT) &&
                  block->pass != PASS_TRANSLUCENT;
    for (uint32_t number = appearance->first_face;
         number < appearance->first_face + appearance->face_count; number++) {
        const Face *face = &test_appearances()->faces.items[number];
        Quad quad = {.place = quad_place(chunk_index(cell), 1, 1, face->direction), .face = number};
        int bucket =
            (int)block->pass * PASS_BUCKETS + (sorted ? (int)face->direction : BUCKET_LOOSE);
        if (expect_face(sample, cell, face, &quad)) ARRAY_PUSH(buckets[bucket], quad);
    }
}

static void expect_quads(const Sample *sample, QuadList buckets[BUCKET_COUNT]) {
    const AppearanceTable *table = test_appearances();
    Box inside = chunk_box(cell_at(0, 0, 0));
    EACH_CELL (cell, inside) {
        Region owner = space_owner(&sample->space, cell_add(chunk_origin(sample->place), cell));
        const AppearanceInfo *appearance =
            &table->infos[table->of_state[owner][sample->states[padded_index(cell)]]];
        expect_block(sample, cell, medium_at(sample, cell)->block, appearance, buckets);
        const Block *own = info_at(sample, cell)->block;
        if (own->submerged_in != STATE_AIR)
            expect_block(sample, cell, own, &table->infos[appearance->submerged], buckets);
    }
}

static void check_against_reference(Mesher *mesher, const Sample *sample, int seed) {
    QuadList expected[BUCKET_COUNT] = {0};
    expect_quads(sample, expected);
    Mesh mesh = mesher_run(mesher, &sample->cells);
    assert_int_equal(mesh.starts[0], 0);
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        QuadList units = {0};
        for (uint32_t i = mesh.starts[bucket]; i < mesh.starts[bucket + 1]; i++) {
            assert_true(box_contains(chunk_box(cell_at(0, 0, 0)), quad_cells(&mesh.quads[i]).high));
            quads_split(&mesh.quads[i], 1, &units);
        }
        if (!quads_match(&units, &expected[bucket])) {
            fail_msg("seed %d, bucket %d: %zu faces differ from the reference's %zu", seed, bucket,
                     units.count, expected[bucket].count);
        }
        ARRAY_FREE(units);
        ARRAY_FREE(expected[bucket]);
    }
}

static void merged_quads_cover_exactly_the_faces_of_the_reference(void **unused) {
    (void)unused;
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    for (int seed = 0; seed < 44; seed++) {
        Sample *sample = sample_random((uint64_t)seed, seed % 3 == 0);
        check_against_reference(mesher, sample, seed);
        free(sample);
    }
    mesher_destroy(mesher);
}

static void assert_gives_the_portable_bytes(MesherPath path) {
    Mesher *fastest = mesher_create(test_appearances(), path);
    Mesher *portable = mesher_create(test_appearances(), MESHER_PORTABLE);
    uint64_t hash = 0;
    for (uint64_t seed = 100; seed < 122; seed++) {
        Sample *sample = sample_random(seed, seed % 3 == 0);
        Mesh expected = mesher_run(portable, &sample->cells);
        // In daylight the light is not to be read.
        if (sample->cells.daylight) memset(sample->cells.light, 0xa5, PADDED_CELLS);
        Mesh mesh = mesher_run(fastest, &sample->cells);
        assert_memory_equal(mesh.starts, expected.starts, sizeof mesh.starts);
        assert_true(memcmp(mesh.quads, expected.quads, mesh_quad_count(&mesh) * sizeof(Quad)) == 0);
        for (size_t i = 0; i < mesh_quad_count(&mesh) * sizeof(Quad); i++)
            hash = hash_combine(hash, ((const uint8_t *)mesh.quads)[i]);
        free(sample);
    }
    // For comparing processors. It follows the base pack's blocks, so it is not pinned.
    print_message("quads hash to %016llx\n", (unsigned long long)hash);
    mesher_destroy(fastest);
    mesher_destroy(portable);
}

static void without_occlusion_the_same_faces_merge_further(void **unused) {
    (void)unused;
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    size_t counts[2] = {0};
    for (uint64_t seed = 200; seed < 222; seed++) {
        Sample *sample = sample_random(seed, true);
        QuadList units[2] = {0};
        for (int unshaded = 0; unshaded < 2; unshaded++) {
            sample->cells.unshaded = unshaded;
            Mesh mesh = mesher_run(mesher, &sample->cells);
            quads_split(mesh.quads, mesh_quad_count(&mesh), &units[unshaded]);
            counts[unshaded] += mesh_quad_count(&mesh);
        }
        for (size_t i = 0; i < units[0].count; i++)
            units[0].items[i].face = quad_face(&units[0].items[i]);
        assert_true(quads_match(&units[0], &units[1]));
        ARRAY_FREE(units[0]);
        ARRAY_FREE(units[1]);
        free(sample);
    }
    assert_true(counts[1] < counts[0]);
    mesher_destroy(mesher);
}

static void a_checkerboard_shows_every_face(void **unused) {
    (void)unused;
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    Sample *sample = sample_create(space_flat(), cell_at(-1, -1, -1));
    State stone = test_state("stone");
    Box box = scenery_box();
    EACH_CELL (cell, box) {
        if ((cell.x + cell.y + cell.z) % 2 == 0) sample->states[padded_index(cell)] = stone;
    }
    sample_gather(sample);
    check_against_reference(mesher, sample, 0);
    Mesh mesh = mesher_run(mesher, &sample->cells);
    assert_int_equal(mesh_quad_count(&mesh), 3 * CHUNK_CELLS);
    free(sample);
    mesher_destroy(mesher);
}

static void even_surfaces_merge(void **unused) {
    (void)unused;
    static const struct {
        const char *block;
        int low, high, top; // the extent in x and z, and in y from `low` to `top`
        size_t quads;
    } cases[] = {
        {"air", -1, 32, 32, 0},   {"stone", -1, 32, 32, 0},   {"stone", 0, 31, 31, 6},
        {"stone", -1, 32, 7, 1},  {"grass", 3, 20, 3, 6},     {"glass", 0, 31, 31, 6},
        {"leaves", -1, 32, 7, 1}, {"water", -1, 32, 32, 0},   {"water", -1, 32, 7, 16},
        {"lava", -1, 32, 31, 16}, {"red_glass", 4, 5, 5, 24},
    };
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        int low = cases[i / 2].low;
        int high = cases[i / 2].high;
        Sample *sample = sample_create(space_flat(), cell_at(-2, -1, 5));
        sample_fill(sample, (Box){cell_at(low, low, low), cell_at(high, cases[i / 2].top, high)},
                    test_state(cases[i / 2].block));
        sample_gather(sample);
        sample->cells.daylight = i % 2 == 0;
        Mesh mesh = mesher_run(mesher, &sample->cells);
        if (mesh_quad_count(&mesh) != cases[i / 2].quads)
            fail_msg("case %zu has %zu quads", i / 2, mesh_quad_count(&mesh));
        free(sample);
    }
    mesher_destroy(mesher);
}

static void all_paths_give_the_same_bytes(void **unused) {
    (void)unused;
    assert_gives_the_portable_bytes(MESHER_FASTEST);
    assert_gives_the_portable_bytes(MESHER_AVX2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merged_quads_cover_exactly_the_faces_of_the_reference),
        cmocka_unit_test(all_paths_give_the_same_bytes),
        cmocka_unit_test(without_occlusion_the_same_faces_merge_further),
        cmocka_unit_test(a_checkerboard_shows_every_face),
        cmocka_unit_test(even_surfaces_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
