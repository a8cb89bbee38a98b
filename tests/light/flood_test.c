#include <string.h>

#include "light/flood.h"
#include "support/scenery.h"

enum { CEILING = 44, UNTOUCHED = 0xa5, SIDE = PADDED_SIDE + 2 * LIGHT_MAX };

// Every cell that can light a padded box, with a rim around them.
typedef struct Spot {
    uint8_t optics;
    uint8_t holds[2], passes[2]; // sky light and block light
} Spot;

static int spot_index(Cell cell) {
    int rim = LIGHT_MAX + 1;
    return ((cell.y + rim) * SIDE + cell.z + rim) * SIDE + cell.x + rim;
}

// Breadth first: the cells that pass on one level light their neighbours with the next.
static void spread(Spot *spots, int kind) {
    static const int steps[] = {1, -1, SIDE, -SIDE, SIDE * SIDE, -SIDE * SIDE};
    for (int level = LIGHT_MAX; level > 1; level--) {
        for (Spot *spot = spots; spot < spots + SIDE * SIDE * SIDE; spot++) {
            for (int i = 0; i < 6 && spot->passes[kind] == level; i++) {
                Spot *next = spot + steps[i];
                if (next->optics == OPTICS_OPAQUE || next->holds[kind] >= level) continue;
                next->holds[kind] = (uint8_t)(level - 1);
                if (next->optics != OPTICS_HOLDS) next->passes[kind] = (uint8_t)(level - 1);
            }
        }
    }
}

static Spot *reference_light(Volume *volume, Cell place) {
    Spot *spots = NEW_ARRAY(Spot, SIDE * SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) spots[i].optics = OPTICS_OPAQUE;
    Box box = box_grow(scenery_box(), LIGHT_REACH);
    EACH_CELL (offset, box) {
        Cell cell = cell_add(chunk_origin(place), offset);
        const StateInfo *info = volume_info(volume, cell);
        uint8_t sky = walk_to_sky(volume, cell, CEILING) ? LIGHT_MAX : 0;
        spots[spot_index(offset)] = (Spot){info->optics,
                                           {sky, info->optics == OPTICS_OPAQUE ? 0 : info->light},
                                           {sky, info->light}};
    }
    spread(spots, 0);
    spread(spots, 1);
    return spots;
}

// `box` is counted from the chunk's origin. Returns what the flood does.
static bool flood_box(Flood *flood, Volume *volume, SkyMap *sky, Cell place, Box box,
                      Light *light) {
    LightInput *input = memory_resize(NULL, 1, sizeof *input);
    memset(input, UNTOUCHED, sizeof *input);
    Cell origin = chunk_origin(place);
    light_input_take(input, volume, sky, place,
                     (Box){cell_add(origin, box.low), cell_add(origin, box.high)});
    memset(light, UNTOUCHED, PADDED_CELLS);
    bool daylight = flood_light(flood, input, light);
    neighbourhood_release(&input->around);
    free(input);
    return daylight;
}

static void check_scene(Flood *flood, Rubble *rubble, Cell place, Random *random) {
    Volume *volume = rubble_volume(rubble);
    SkyMap *sky = sky_map_create(volume, CEILING);
    Spot *spots = reference_light(volume, place);
    Light light[PADDED_CELLS];
    Box padded = scenery_box();
    for (int round = 0; round < 16; round++) {
        Box box = round % 8 == 7 ? padded : random_box(random, padded, round % 2 == 0 ? 3 : 30);
        bool daylight = flood_box(flood, volume, sky, place, box, light);
        EACH_CELL (cell, padded) {
            const Spot *spot = &spots[spot_index(cell)];
            bool inside = box_contains(box, cell);
            int expected = inside ? spot->holds[0] | spot->holds[1] << 4 : UNTOUCHED;
            if (light[padded_index(cell)] != expected) {
                fail_msg("seed %d, round %d: cell %d %d %d has light %02x, not %02x",
                         (int)rubble->seed, round, cell.x, cell.y, cell.z,
                         light[padded_index(cell)], expected);
            }
            if (daylight && inside && spot->optics != OPTICS_OPAQUE)
                assert_int_equal(expected, LIGHT_MAX);
        }
    }
    free(spots);
    sky_map_destroy(sky);
    volume_destroy(volume);
}

static void light_equals_a_breadth_first_search(void **unused) {
    (void)unused;
    static const Cell places[] = {{{-1, 0, 0}},  {{31250000, 1, -31250000}},
                                  {{0, -1, -1}}, {{0, 1, -1}},
                                  {{1, 1, 0}},   {{-2, 0, -2}},
                                  {{1, 1, 1}},   {{-2, -2, -2}},
                                  {{0, -1, 0}},  {{-2, -1, 0}},
                                  {{0, -2, 1}},  {{1, 0, -2}},
                                  {{2, 0, 0}}};
    static const char *const names[] = {
        "torch", "lamp",  "crystal", "lava",  "water",
        "slab",  "glass", "leaves",  "stone", "trapdoor[open=true]"};
    static const int palettes[] = {4, 10, 60, 400};
    Flood *flood = flood_create(test_content());
    for (size_t seed = 0; seed < 2 * COUNT_OF(places); seed++) {
        Random random = {seed};
        size_t site = seed % COUNT_OF(places);
        Rubble rubble = {.seed = seed,
                         .space = site < 3 ? space_flat() : space_cube(128),
                         .ceiling = CEILING,
                         .lumps = 0.1 + 0.4 * random_unit(&random),
                         .state_count = palettes[seed % 4]};
        rubble.specks = seed % 4 == 0 ? 0.0004 : seed % 4 == 1 ? 0.003 : 0.15;
        for (size_t i = 0; i < COUNT_OF(rubble.states); i++)
            rubble.states[i] =
                i < COUNT_OF(names) && seed % 4 < 2 ? test_state(names[i]) : random_state(&random);
        check_scene(flood, &rubble, places[site], &random);
    }
    flood_destroy(flood);
}

static void a_sealed_room_on_any_face_is_dark_until_a_torch_is_lit(void **unused) {
    (void)unused;
    Flood *flood = flood_create(test_content());
    Light light[PADDED_CELLS];
    StateChoice stone = state_choice_of(test_state("stone"));
    StateChoice air = state_choice_of(STATE_AIR);
    EACH_DIRECTION (region) {
        Volume *volume = volume_create(space_cube(128), test_content(), NULL, NULL);
        Cell middle = column_cell((Column){region, 0, -1}, 32);
        Cell place = chunk_place(middle);
        Cell beside = cell_sub(cell_step(middle, region), chunk_origin(place));
        SkyMap *sky = sky_map_create(volume, CEILING);
        assert_true(flood_box(flood, volume, sky, place, scenery_box(), light));
        sky_map_destroy(sky);

        volume_fill(volume, box_grow(box_of_cell(middle), 3), &stone);
        volume_fill(volume, box_grow(box_of_cell(middle), 2), &air);
        sky = sky_map_create(volume, CEILING);
        assert_false(flood_box(flood, volume, sky, place, scenery_box(), light));
        assert_int_equal(light[padded_index(beside)], 0);
        State torch = test_state("torch");
        volume_set(volume, middle, torch);
        flood_box(flood, volume, sky, place, scenery_box(), light);
        assert_int_equal(light[padded_index(beside)],
                         (content_state(test_content(), torch)->light - 1) << 4);
        sky_map_destroy(sky);
        volume_destroy(volume);
    }
    flood_destroy(flood);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_equals_a_breadth_first_search),
        cmocka_unit_test(a_sealed_room_on_any_face_is_dark_until_a_torch_is_lit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
