// A grid with one fixed up, whichever that is, behaves as the flat world does when turned that way.
#include "mesh/classic.h"
#include "mesh/mesher.h"
#include "space/turn.h"
#include "support/player_stage.h"
#include "support/scenery.h"

enum { CEILING = 40 };

// From the flat world to one with another up, so that upright blocks stay upright.
static Vec3 turn_to(Region up, Vec3 vector) {
    Turn turn = turn_then(turn_inverse(turn_of(orientation_upright(PLUS_Y))),
                          turn_of(orientation_upright(up)));
    Vec3 sum = vec3_of(0, 0, 0);
    for (int axis = 0; axis < 3; axis++)
        sum = vec3_step(sum, direction_vector(turn.images[axis]), vector.axis[axis]);
    return sum;
}

// Its own frame has +Y up, as the flat world's has.
static Stage *turned_stage(Region up) {
    Stage *stage = stage_create(space_fixed(up, space_cube(256).buildable));
    for (int axis = 0; axis < 3; axis++) stage->axes[axis] = turn_to(up, stage->axes[axis]);
    return stage;
}

// A step, a wall to jump, a pool, a ladder, and falling sand and water. It lies across the origin,
// where a cube would have all of its borders.
static void build_course(Stage *stage) {
    stage_fill(stage, -8, -4, -20, 8, -1, 20, "stone");
    stage_fill(stage, -8, 0, -12, 8, 0, -11, "slab");
    stage_fill(stage, -8, 0, -6, 8, 0, -6, "stone");
    stage_fill(stage, -3, -3, -2, 3, -1, 3, "water");
    stage_fill(stage, -8, 0, 12, 8, 4, 20, "stone");
    char ladder[64];
    snprintf(ladder, sizeof ladder, "ladder[facing=%s]",
             DIRECTION_NAMES[stage_direction(stage, MINUS_Z)]);
    stage_fill(stage, 0, 0, 11, 0, 4, 11, ladder);
    stage_set(stage, 6, 9, 0, "sand");
    stage_set(stage, -6, 7, 16, "water");
    stage_teleport(stage, 0.5, 3, -16.5);
    stage_look(stage, 0, 0, 1);
    entities_add(&stage->sim.entities, (Entity){.position = stage_point(stage, 6.5, 5, 6.5),
                                                .velocity = vec3_scale(stage->axes[2], 2),
                                                .drop.stack = {test_state("stone"), 1}});
}

static void assert_same_place(const Stage *stage, Vec3 turned, Vec3 flat) {
    assert_near(vec3_length(vec3_sub(turned, stage_point(stage, flat.x, flat.y, flat.z))), 0, 1e-3);
}

static void players_drops_water_and_sand_move_alike(void **unused) {
    (void)unused;
    EACH_DIRECTION (up) {
        Stage *flat = stage_create(space_flat());
        Stage *turned = turned_stage(up);
        build_course(flat);
        build_course(turned);
        bool swam = false;
        for (int tick = 0; tick < 700 && flat->pose->soles.z < 14; tick++) {
            unsigned held = HOLD(FORWARD) | (tick > 150 ? HOLD(JUMP) : 0);
            stage_run(flat, held, 1);
            stage_run(turned, held, 1);
            assert_int_equal(turned->pose->region, up);
            assert_same_place(turned, turned->pose->soles, flat->pose->soles);
            assert_same_place(turned, entities_find(&turned->sim.entities, 1)->position,
                              entities_find(&flat->sim.entities, 1)->position);
            swam = swam || turned->motion->wet > 0.3;
        }
        assert_true(swam && flat->pose->soles.z >= 14 && flat->pose->soles.y >= 5);
        assert_string_equal(stage_block(turned, 6, 0, 0), "sand");
        assert_string_equal(stage_block(turned, -6, 5, 14), "water");
        Box all = {{{-8, -4, -20}}, {{8, 10, 20}}};
        EACH_CELL (cell, all) {
            const StateInfo *own = stage_info(turned, cell.x, cell.y, cell.z);
            const StateInfo *model = stage_info(flat, cell.x, cell.y, cell.z);
            assert_true(own->block == model->block && own->variant == model->variant);
        }
        stage_destroy(flat);
        stage_destroy(turned);
    }
}

static Cell turn_cell_to(Region up, Cell cell) { return cell_of(turn_to(up, cell_centre(cell))); }

typedef struct Scene {
    Region up;
    Volume *volume;
    SkyMap *sky;
} Scene;

// As an edit would, so that the sky map follows.
static void scene_set(Scene *scene, Cell cell, State state) {
    const StateInfo *info = content_state(test_content(), state);
    if (info->stance != STANCE_NATURAL)
        state = block_state(info->block, orientation_upright(scene->up), info->variant);
    volume_set(scene->volume, turn_cell_to(scene->up, cell), state);
    ChangeLog *changes = &scene->volume->changes;
    for (size_t i = 0; i < changes->count; i++)
        sky_map_apply(scene->sky, &changes->items[i], (Box[DIRECTION_COUNT]){0});
    changes->count = 0;
    volume_clear_journal(scene->volume);
}

static void scene_strew(Scene *scene, uint64_t seed) {
    static const char *const names[] = {"grass", "water", "lamp",   "glass", "water[level=3]",
                                        "log",   "slab",  "stairs", "torch", "leaves"};
    Random random = {seed};
    Box within = {{{-6, -38, -6}}, {{37, 30, 37}}};
    for (int i = 0; i < 60; i++) {
        Box box = random_box(&random, within, i % 4 == 0 ? 16 : 4);
        State state = test_state(names[i % 4 == 0 ? 0 : i % (int)COUNT_OF(names)]);
        EACH_CELL (cell, box) {
            scene_set(scene, cell, state);
        }
    }
}

// Of the chunk under the origin, with its light. The caller frees them.
static MeshCells *scene_cells(const Scene *scene, Flood *flood) {
    Cell place = chunk_place(turn_cell_to(scene->up, cell_at(0, -1, 0)));
    MeshCells *cells = NEW(MeshCells);
    LightInput *input = NEW(LightInput);
    light_input_take(input, scene->volume, scene->sky, place, padded_box(place));
    mesh_cells_prepare(cells, test_appearances(), &scene->volume->space, flood, input);
    neighbourhood_release(&input->around);
    free(input);
    return cells;
}

// Of each vertex of each single face, turned by `up`: its place, texture, light and occlusion.
static uint64_t hash_mesh(Mesher *mesher, const MeshCells *cells, Region up) {
    Mesh mesh = mesher_run(mesher, cells);
    QuadList units = {0};
    quads_split(mesh.quads, mesh_quad_count(&mesh), &units);
    assert_true(units.count > 1000);
    const Face *faces = test_appearances()->faces.items;
    ClassicMesh arrays =
        classic_mesh_expand(faces, cells, units.items, units.count, (ClassicOptions){0});
    const ClassicPart *part = &arrays.items[0];
    uint64_t sum = 0;
    for (size_t i = 0; i < 4 * units.count; i++) {
        const Quad *quad = &units.items[i / 4];
        const float *own = part->positions[i];
        Vec3 at = vec3_add(cell_corner(cells->origin), vec3_of(own[0], own[1], own[2]));
        Cell fine = cell_of(vec3_add(vec3_scale(turn_to(up, at), 256), vec3_of(0.5, 0.5, 0.5)));
        // A vertex half way along a cell takes either corner's shading, so there it is of all four.
        bool on_corner = fine.x % 256 == 0 && fine.y % 256 == 0 && fine.z % 256 == 0;
        for (int corner = 0; corner < 4; corner++) {
            if (!on_corner || corner == faces[quad_face(quad)].vertices[i % 4].corner)
                sum += hash_point(hash_point(1, fine.x, fine.y, fine.z), part->textures[i / 4],
                                  quad->corners[corner], quad_occlusion(quad, corner));
        }
    }
    classic_mesh_free(&arrays);
    ARRAY_FREE(units);
    return sum;
}

static void assert_same_light(const MeshCells *flat, const MeshCells *turned, Region up) {
    int dim = 0;
    Box box = scenery_box();
    EACH_CELL (offset, box) {
        Cell there = cell_sub(turn_cell_to(up, cell_add(flat->origin, offset)), turned->origin);
        Light light = flat->light[padded_index(offset)];
        assert_int_equal(turned->light[padded_index(there)], light);
        dim += light_sky(light) > 0 && light_sky(light) < LIGHT_MAX;
    }
    assert_true(dim > 1000);
}

static Scene scene_create(Space space) {
    Volume *volume = volume_create(space, test_content(), NULL, NULL);
    return (Scene){space.up, volume, sky_map_create(volume, CEILING)};
}

static void scene_destroy(const Scene *scene) {
    sky_map_destroy(scene->sky);
    volume_destroy(scene->volume);
}

// The second round edits blocks that have been lit.
static void light_and_meshes_are_alike(void **unused) {
    (void)unused;
    Flood *flood = flood_create(test_content());
    Mesher *mesher = mesher_create(test_appearances(), MESHER_FASTEST);
    EACH_DIRECTION (up) {
        Scene flat = scene_create(space_flat());
        Scene turned = scene_create(space_fixed(up, space_cube(256).buildable));
        for (uint64_t round = 0; round < 2; round++) {
            scene_strew(&flat, 2 * up + round);
            scene_strew(&turned, 2 * up + round);
            MeshCells *model = scene_cells(&flat, flood);
            MeshCells *own = scene_cells(&turned, flood);
            assert_same_light(model, own, up);
            assert_int_equal(hash_mesh(mesher, own, PLUS_Y), hash_mesh(mesher, model, up));
            free(model);
            free(own);
        }
        scene_destroy(&flat);
        scene_destroy(&turned);
    }
    mesher_destroy(mesher);
    flood_destroy(flood);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_drops_water_and_sand_move_alike),
        cmocka_unit_test(light_and_meshes_are_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
