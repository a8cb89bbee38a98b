#include "support/scenery.h"

const AppearanceTable *test_appearances(void) {
    static AppearanceTable *table;
    Error error;
    if (table == NULL) table = appearance_table_create(test_content(), &error);
    if (table == NULL) fail_msg("%s", error.message);
    return table;
}

State random_state(Random *random) {
    const Content *content = test_content();
    // The first two blocks are air and the stand-in for unreadable chunks.
    const Block *block =
        content->blocks.items[random_int(random, 2, (int)content->blocks.count - 1)];
    return (State)(block->first_state + random_int(random, 0, block->state_count - 1));
}

Cell random_cell(Random *random, Box within) {
    Cell cell;
    for (int axis = 0; axis < 3; axis++)
        cell.axis[axis] = random_int(random, within.low.axis[axis], within.high.axis[axis]);
    return cell;
}

Box random_box(Random *random, Box within, int longest) {
    Cell from = random_cell(random, within);
    Box near = box_intersect(within, box_grow(box_of_cell(from), longest - 1));
    return box_between(from, random_cell(random, near));
}

Sample *sample_create(Space space, Cell place) {
    Sample *sample = NEW(Sample);
    sample->space = space;
    sample->place = place;
    return sample;
}

void sample_fill(Sample *sample, Box box, State state) {
    EACH_CELL (cell, box) {
        sample->states[padded_index(cell)] = state;
    }
}

void sample_gather(Sample *sample) {
    Neighbourhood around = {.place = sample->place};
    Box places = chunk_places(scenery_box());
    EACH_CELL (offset, places) {
        State states[CHUNK_CELLS] = {0};
        Box part = box_intersect(chunk_box(offset), scenery_box());
        EACH_CELL (cell, part) {
            states[chunk_index(cell)] = sample->states[padded_index(cell)];
        }
        around.chunks[neighbourhood_index(&around, cell_add(sample->place, offset))] =
            chunk_pack(states);
    }
    mesh_cells_gather(&sample->cells, test_appearances(), &sample->space, &around);
    neighbourhood_release(&around);
    sample->cells.daylight = true;
    for (int i = 0; i < PADDED_CELLS; i++)
        sample->cells.light[i] = appearance_is_opaque(sample->cells.appearances[i]) ? 0 : LIGHT_MAX;
}

void sample_scatter_light(Sample *sample, Box box, Random *random) {
    bool even = random_int(random, 0, 2) > 0;
    Light light = (Light)random_next(random);
    sample->cells.daylight = false;
    EACH_CELL (cell, box) {
        int at = padded_index(cell);
        if (!even) light = (Light)random_next(random);
        sample->cells.light[at] = appearance_is_opaque(sample->cells.appearances[at]) ? 0 : light;
    }
}

// Favours a few blocks, one of each kind of appearance, so that like often meets like.
static State common_state(Random *random) {
    static const char *const names[] = {
        "air",   "stone",          "stone",        "grass",     "log[up=+x]", "water",
        "water", "lava",           "glass",        "red_glass", "blue_glass", "leaves",
        "fence", "water[level=3]", "glass[up=-z]", "glass_pane"};
    int pick = random_int(random, -3, (int)COUNT_OF(names) - 1);
    return pick < 0 ? random_state(random) : test_state(names[pick]);
}

static void scatter(Sample *sample, double share, Random *random) {
    State palette[600];
    int count = random_int(random, 0, 3) == 0 ? (int)COUNT_OF(palette) : random_int(random, 2, 24);
    for (int i = 0; i < count; i++)
        palette[i] = i < 24 ? common_state(random) : random_state(random);
    for (int i = 0; i < PADDED_CELLS; i++) {
        if (random_unit(random) < share)
            sample->states[i] = palette[random_int(random, 0, count - 1)];
    }
}

// Rolling ground and a sea, both of which follow the shells.
static void lay_shore(Sample *sample, Random *random) {
    Cell origin = chunk_origin(sample->place);
    int sea = space_shell(&sample->space, cell_add(origin, cell_at(16, 16, 16))) + 4;
    State ground = test_state("grass");
    State liquid = test_state(random_int(random, 0, 2) > 0 ? "water" : "lava");
    Box box = scenery_box();
    EACH_CELL (cell, box) {
        int shell = space_shell(&sample->space, cell_add(origin, cell));
        int top = sea - 2 + (int)(5 * sin(cell.x * 0.1 + cell.y * 0.07 + cell.z * 0.13));
        sample->states[padded_index(cell)] = shell <= top   ? ground
                                             : shell <= sea ? liquid
                                                            : STATE_AIR;
    }
}

Sample *sample_random(uint64_t seed, bool daylight) {
    static const Cell places[] = {{{0, 0, 0}},    {{-31250000, -3, 31250000}},
                                  {{0, 2, -1}},   {{2, 2, 0}},
                                  {{-3, 0, -3}},  {{1, 1, 1}},
                                  {{-2, -2, -2}}, {{-1, 0, -1}},
                                  {{-3, 1, 0}},   {{0, -2, 1}},
                                  {{1, 0, -4}}};
    size_t site = seed % COUNT_OF(places);
    Sample *sample = sample_create(site < 2 ? space_flat() : space_cube(256), places[site]);
    Random random = {hash_mix(seed)};
    int kind = (int)(seed % 4);
    if (kind < 2) lay_shore(sample, &random);
    for (int i = 0; (kind == 1 || kind == 2) && i < 40; i++) {
        Box box = random_box(&random, scenery_box(), i < 8 ? 60 : 12);
        sample_fill(sample, box, common_state(&random));
    }
    if (kind > 0) scatter(sample, kind == 3 ? random_unit(&random) : 0.005, &random);
    sample_gather(sample);
    for (int i = 0; !daylight && i < 16; i++)
        sample_scatter_light(sample, random_box(&random, scenery_box(), 30), &random);
    return sample;
}

static Chunk *load_rubble(void *context, Cell place) {
    const Rubble *rubble = context;
    State stone = test_state("stone");
    State states[CHUNK_CELLS] = {0};
    Box box = chunk_box(place);
    EACH_CELL (cell, box) {
        if (space_shell(&rubble->space, cell) > rubble->ceiling) continue;
        uint64_t lump =
            hash_point(rubble->seed + 1, (cell.x + 3) >> 3, (cell.y + 1) >> 2, (cell.z + 5) >> 3);
        uint64_t speck = hash_point(rubble->seed, cell.x, cell.y, cell.z);
        if (hash_unit(lump) < rubble->lumps) states[chunk_index(cell)] = stone;
        if (hash_unit(speck) < rubble->specks)
            states[chunk_index(cell)] = rubble->states[speck % (uint64_t)rubble->state_count];
    }
    return chunk_pack(states);
}

Volume *rubble_volume(Rubble *rubble) {
    return volume_create(rubble->space, test_content(), load_rubble, rubble);
}

bool walk_to_sky(Volume *volume, Cell cell, int top) {
    int shell = space_shell(&volume->space, cell);
    EACH_DIRECTION (up) {
        if (volume->space.flat ? up != PLUS_Y : region_height(up, cell) != shell) continue;
        Cell at = cell;
        int height = shell;
        for (; height <= top && volume_info(volume, at)->optics == OPTICS_CLEAR; height++)
            at = cell_step(at, up);
        if (height > top) return true;
    }
    return false;
}
