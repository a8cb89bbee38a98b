#include <string.h>

#include "mesh/patch.h"
#include "support/scenery.h"

// A patched mesh, and a copy of it that is given only the touched slots, as a GPU's is.
typedef struct Rig {
    Sample *sample;
    Mesher *mesher;
    PatchMesh *patch;
    QuadList uploaded[PASS_COUNT];
} Rig;

// Returns how many touches there were.
static size_t upload(Rig *rig) {
    size_t touches = 0;
    for (int which = 0; which < PASS_COUNT; which++) {
        const PatchPass *pass = &rig->patch->passes[which];
        QuadList *copy = &rig->uploaded[which];
        while (copy->count < pass->quads.count) ARRAY_PUSH(*copy, (Quad){0});
        copy->count = pass->quads.count;
        bool all = pass->touched_count > PATCH_MAX_TOUCHED;
        for (size_t i = 0; i < (all ? copy->count : pass->touched_count); i++) {
            size_t slot = all ? i : pass->touched[i];
            if (slot < copy->count) copy->items[slot] = pass->quads.items[slot];
        }
        touches += pass->touched_count;
    }
    patch_mesh_forget_touches(rig->patch);
    return touches;
}

static Rig rig_create(Sample *sample) {
    Rig rig = {.sample = sample, .mesher = mesher_create(test_appearances(), MESHER_FASTEST)};
    Mesh mesh = mesher_run(rig.mesher, &sample->cells);
    rig.patch = patch_mesh_create(test_appearances(), &sample->cells, &mesh);
    sample->cells.daylight = false;
    upload(&rig);
    return rig;
}

static void rig_destroy(Rig *rig) {
    for (int pass = 0; pass < PASS_COUNT; pass++) ARRAY_FREE(rig->uploaded[pass]);
    patch_mesh_destroy(rig->patch);
    mesher_destroy(rig->mesher);
    free(rig->sample);
}

static size_t edit(Rig *rig, Cell cell, State state) {
    MeshCells *cells = &rig->sample->cells;
    Appearance appearance =
        test_appearances()
            ->of_state[space_owner(&cells->space, cell_add(cells->origin, cell))][state];
    cells->appearances[padded_index(cell)] = appearance;
    if (appearance_is_opaque(appearance)) cells->light[padded_index(cell)] = 0;
    patch_mesh_set(rig->patch, cell, appearance);
    return upload(rig);
}

static void check_against_rebuild(Rig *rig) {
    Mesh mesh = mesher_run(rig->mesher, &rig->sample->cells);
    for (size_t pass = 0; pass < PASS_COUNT; pass++) {
        const QuadList *live = &rig->patch->passes[pass].quads;
        assert_true(live->count == 0 || memcmp(live->items, rig->uploaded[pass].items,
                                               live->count * sizeof(Quad)) == 0);
        QuadList patched = {0};
        QuadList rebuilt = {0};
        quads_split(live->items, live->count, &patched);
        for (uint32_t i = mesh.starts[pass * PASS_BUCKETS];
             i < mesh.starts[(pass + 1) * PASS_BUCKETS]; i++)
            quads_split(&mesh.quads[i], 1, &rebuilt);
        assert_int_equal(patched.count, live->count);
        assert_true(quads_match(&patched, &rebuilt));
        ARRAY_FREE(patched);
        ARRAY_FREE(rebuilt);
    }
}

static void edits_and_relights_equal_a_rebuild(void **unused) {
    (void)unused;
    const State favourites[] = {STATE_AIR,
                                STATE_AIR,
                                test_state("stone"),
                                test_state("water"),
                                test_state("water[level=5]"),
                                test_state("lava"),
                                test_state("fence"),
                                test_state("glass"),
                                test_state("red_glass")};
    for (uint64_t seed = 0; seed < 11; seed++) {
        Random random = {seed};
        Rig rig = rig_create(sample_random(seed, seed % 3 == 0));
        for (int round = 0; round < 100; round++) {
            // Edits crowd together, and often on the border, so that they meet each other's quads.
            Cell centre = random_cell(&random, box_grow(scenery_box(), 2));
            Box site = box_intersect(box_grow(box_of_cell(centre), 2), scenery_box());
            for (int i = 0; i < 40; i++) {
                int pick = random_int(&random, -4, (int)COUNT_OF(favourites) - 1);
                Cell cell = random_cell(&random, site);
                edit(&rig, cell, pick < 0 ? random_state(&random) : favourites[pick]);
            }
            if (round % 2 == 0) {
                Box box = round % 4 == 0 ? site : random_box(&random, scenery_box(), 12);
                sample_scatter_light(rig.sample, box, &random);
                patch_mesh_relight(rig.patch, box, rig.sample->cells.light);
                upload(&rig);
            }
            if (round % 50 == 49) check_against_rebuild(&rig);
        }
        rig_destroy(&rig);
    }
}

static void an_edit_touches_only_a_few_slots(void **unused) {
    (void)unused;
    Sample *sample = sample_create(space_flat(), cell_at(-1, 0, -1));
    State stone = test_state("stone");
    sample_fill(sample, (Box){cell_at(-1, -1, -1), cell_at(32, 15, 32)}, stone);
    sample_gather(sample);
    Rig rig = rig_create(sample);
    assert_int_equal(edit(&rig, cell_at(5, 15, 5), stone), 0);
    assert_int_equal(edit(&rig, cell_at(5, 5, 5), test_state("dirt")), 0);
    assert_int_equal(edit(&rig, cell_at(5, 25, 5), stone), 6);
    // Five faces come, one goes, and eight around it darken.
    assert_int_equal(edit(&rig, cell_at(9, 16, 9), stone), 14);
    assert_int_equal(edit(&rig, cell_at(-1, 16, 20), stone), 3);
    patch_mesh_relight(rig.patch, scenery_box(), sample->cells.light);
    assert_int_equal(upload(&rig), 0);
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Cell cell = random_cell(&random, scenery_box());
        // At most its own six go and come, and the 54 that look toward it change.
        assert_in_range(edit(&rig, cell, i % 2 == 0 ? stone : STATE_AIR), 0, 12 + 54);
    }
    check_against_rebuild(&rig);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_and_relights_equal_a_rebuild),
        cmocka_unit_test(an_edit_touches_only_a_few_slots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
