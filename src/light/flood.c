#include "light/flood.h"

#include <string.h>

#include "base/system.h"
#include "voxel/reader.h"

// The bits of a state's traits.
enum { TRAIT_OPAQUE, TRAIT_HOLDS, TRAIT_EMITS };

// A bit for each cell of the window: a word for each row along x, by y and then z.
typedef uint64_t Rows[WINDOW_SIDE][WINDOW_SIDE];

typedef struct Emitters {
    int y, z;
    uint64_t bits;
} Emitters;

struct Flood {
    const Content *content;
    uint16_t *traits;     // by state
    Box target, window;   // in the window's coordinates; nothing outside `window` is valid
    uint64_t target_bits; // of a row
    Rows opaque, holding;
    Rows unlit;     // cells that light can enter and has not
    Rows fronts[2]; // cells that pass light on at the last level and at this one
    ARRAY(Emitters) emitters[LIGHT_MAX + 1];
};

void light_input_take(LightInput *input, Volume *volume, SkyMap *sky, Cell place, Box cells) {
    input->cells = cells;
    input->around = volume_snapshot(volume, place, box_grow(cells, LIGHT_REACH));
    sky_map_window(sky, place, box_grow(cells, LIGHT_REACH), &input->sky);
}

bool light_follows(const Content *content, const Change *change) {
    const StateInfo *before = content_state(content, change->before);
    const StateInfo *after = content_state(content, change->after);
    return !change->single || before->optics != after->optics || before->light != after->light;
}

Flood *flood_create(const Content *content) {
    Flood *flood = NEW(Flood);
    flood->content = content;
    flood->traits = NEW_ARRAY(uint16_t, content->states.count);
    for (size_t state = 0; state < content->states.count; state++) {
        const StateInfo *info = content_state(content, (State)state);
        flood->traits[state] = (uint16_t)((info->optics == OPTICS_OPAQUE) << TRAIT_OPAQUE |
                                          (info->optics >= OPTICS_HOLDS) << TRAIT_HOLDS |
                                          (info->light > 0) << TRAIT_EMITS);
    }
    return flood;
}

void flood_destroy(Flood *flood) {
    if (flood == NULL) return;
    for (int level = 0; level <= LIGHT_MAX; level++) ARRAY_FREE(flood->emitters[level]);
    free(flood->traits);
    free(flood);
}

static uint64_t bit_span(int low, int high) { return (~0ULL >> (63 - high)) & (~0ULL << low); }

// `bits` are those of a row of the window that give light.
static void add_emitters(Flood *flood, const Chunk *chunk, Cell offset, int y, int z,
                         uint64_t bits) {
    for (; bits != 0; bits &= bits - 1) {
        Cell cell = cell_at(lowest_bit(bits), y, z);
        int level =
            content_state(flood->content, chunk_get(chunk, chunk_index(cell_sub(cell, offset))))
                ->light;
        size_t count = flood->emitters[level].count;
        Emitters *last = count > 0 ? &flood->emitters[level].items[count - 1] : NULL;
        if (last != NULL && last->y == y && last->z == z) {
            last->bits |= 1ULL << cell.x;
        } else {
            ARRAY_PUSH(flood->emitters[level], (Emitters){y, z, 1ULL << cell.x});
        }
    }
}

// Reads the cells of `part` from a chunk whose origin is at `offset` in the window.
static void read_chunk(Flood *flood, const Chunk *chunk, Box part, Cell offset) {
    if (chunk->bits == 0 && flood->traits[chunk->palette[0]] == 0) return;
    ChunkReader reader;
    chunk_reader_open(&reader, chunk, flood->traits);
    int left = max_int(offset.x, 0);
    int right = max_int(-offset.x, 0);
    uint64_t span = bit_span(part.low.x, part.high.x);
    for (int y = part.low.y; y <= part.high.y; y++) {
        RowBits rows;
        chunk_read_bits(&reader, chunk_index(cell_at(0, y - offset.y, part.low.z - offset.z)),
                        part.high.z - part.low.z + 1, &rows);
        uint32_t emits = 0;
        for (int z = part.low.z; z <= part.high.z; z++) {
            flood->opaque[y][z] |=
                (uint64_t)rows.words[TRAIT_OPAQUE][z - part.low.z] << left >> right;
            flood->holding[y][z] |=
                (uint64_t)rows.words[TRAIT_HOLDS][z - part.low.z] << left >> right;
            emits |= rows.words[TRAIT_EMITS][z - part.low.z];
        }
        for (int z = part.low.z; z <= part.high.z && emits != 0; z++)
            add_emitters(flood, chunk, offset, y, z,
                         (uint64_t)rows.words[TRAIT_EMITS][z - part.low.z] << left >> right & span);
    }
}

static void clear_rows(const Flood *flood, Rows rows) {
    int layers = flood->window.high.y - flood->window.low.y + 1;
    memset(rows[flood->window.low.y], 0, (size_t)layers * sizeof rows[0]);
}

static void read_blocks(Flood *flood, const LightInput *input, Cell corner) {
    clear_rows(flood, flood->opaque);
    clear_rows(flood, flood->holding);
    for (int level = 0; level <= LIGHT_MAX; level++) flood->emitters[level].count = 0;
    Box places = chunk_places(box_grow(input->cells, LIGHT_REACH));
    EACH_CELL (place, places) {
        Box part = box_intersect(box_relative(chunk_box(place), corner), flood->window);
        const Chunk *chunk = input->around.chunks[neighbourhood_index(&input->around, place)];
        read_chunk(flood, chunk, part, cell_sub(chunk_origin(place), corner));
    }
}

// Marks the cells that are open to the sky along x: each column is one row.
static void open_along_x(const Flood *flood, Region region, const SkyWindow *sky, Rows open) {
    for (int y = flood->window.low.y; y <= flood->window.high.y; y++) {
        for (int z = flood->window.low.z; z <= flood->window.high.z; z++) {
            int lowest = sky->lowest_open[region][y][z];
            if (lowest < WINDOW_SIDE)
                open[y][z] |= region == PLUS_X ? ~0ULL << lowest : ~0ULL >> lowest;
        }
    }
}

// The same along y or z: marks where each column opens, and carries that up through the rows.
static void open_across_rows(const Flood *flood, Region region, const SkyWindow *sky, Rows open) {
    int axis = direction_axis(region);
    Box window = flood->window;
    for (int v = window.low.axis[plane_v_axis(axis)]; v <= window.high.axis[plane_v_axis(axis)];
         v++) {
        uint64_t opens_at[WINDOW_SIDE + 1] = {0};
        for (int x = window.low.x; x <= window.high.x; x++)
            opens_at[sky->lowest_open[region][v][x]] |= 1ULL << x;
        uint64_t row = 0;
        for (int height = 0; height < WINDOW_SIDE; height++) {
            int along = direction_sign(region) > 0 ? height : WINDOW_SIDE - 1 - height;
            row |= opens_at[height];
            *(axis == 1 ? &open[along][v] : &open[v][along]) |= row;
        }
    }
}

// Gives a value to those cells of a row that are in the target.
static inline void paint(const Flood *flood, int y, int z, uint64_t bits, int value, Light *light) {
    bits &= flood->target_bits;
    if (bits == 0) return;
    int row = padded_index(cell_at(-WINDOW_MARGIN, y - WINDOW_MARGIN, z - WINDOW_MARGIN));
    if ((bits & bits >> 1 & bits >> 2) != 0) {
        // A run is painted eight cells at a time: each byte of `own` keeps one of eight bits.
        uint8_t *whole = &light[row + WINDOW_MARGIN - 1];
        for (int i = 0; i < CHUNK_SIDE; i += 8) {
            uint64_t eight = 0;
            memcpy(&eight, whole + i, sizeof eight);
            uint64_t own = (bits >> (WINDOW_MARGIN - 1 + i) & 0xff) * 0x0101010101010101U &
                           0x8040201008040201U;
            eight |= ((own + 0x7f7f7f7f7f7f7f7fU) >> 7 & 0x0101010101010101U) * (uint64_t)value;
            memcpy(whole + i, &eight, sizeof eight);
        }
        bits &= ~0ULL << (WINDOW_MARGIN - 1 + CHUNK_SIDE);
    }
    for (; bits != 0; bits &= bits - 1) light[row + lowest_bit(bits)] |= (Light)value;
}

// The same for a layer's rows, by z.
static void paint_layer(const Flood *flood, int y, const uint64_t *rows, int value, Light *light) {
    if (y < flood->target.low.y || y > flood->target.high.y) return;
    for (int z = flood->target.low.z; z <= flood->target.high.z; z++)
        paint(flood, y, z, rows[z], value, light);
}

static void unlight(Flood *flood) {
    uint64_t span = bit_span(flood->window.low.x, flood->window.high.x);
    for (int y = flood->window.low.y; y <= flood->window.high.y; y++) {
        for (int z = 0; z < WINDOW_SIDE; z++) flood->unlit[y][z] = ~flood->opaque[y][z] & span;
    }
}

// Moves the front one cell on, giving `level` to the cells that it enters. `layers` has a bit for
// each y at which the old front has cells, and the same is returned for the new one.
static uint64_t advance(Flood *flood, int level, int shift, uint64_t layers, Light *light) {
    uint64_t(*last)[WINDOW_SIDE] = flood->fronts[~level & 1];
    uint64_t(*next)[WINDOW_SIDE] = flood->fronts[level & 1];
    // Light of this level dies before it has gone `level` cells, so the box to cover shrinks.
    Box box = box_grow(flood->target, level - 1);
    uint64_t reached = 0;
    for (int y = box.low.y; y <= box.high.y; y++) {
        memset(next[y], 0, sizeof next[y]);
        if ((layers >> (y - 1) & 7) == 0) continue;
        uint64_t entered[WINDOW_SIDE];
        uint64_t any = 0;
        for (int z = box.low.z; z <= box.high.z; z++) {
            uint64_t row = last[y][z];
            uint64_t near = row << 1 | row >> 1 | last[y][z - 1] | last[y][z + 1] | last[y - 1][z] |
                            last[y + 1][z];
            entered[z] = near & flood->unlit[y][z];
            flood->unlit[y][z] &= ~near;
            next[y][z] = entered[z] & ~flood->holding[y][z];
            any |= entered[z];
        }
        if (any == 0) continue;
        reached |= 1ULL << y;
        paint_layer(flood, y, entered, level << shift, light);
    }
    return reached;
}

// Returns whether the whole target is open to the sky or opaque.
static bool flood_sky(Flood *flood, const SkyWindow *sky, Light *light) {
    uint64_t(*open)[WINDOW_SIDE] = flood->fronts[LIGHT_MAX & 1];
    clear_rows(flood, open);
    EACH_DIRECTION (region) {
        if ((sky->regions >> region & 1) == 0) continue;
        (direction_axis(region) == 0 ? open_along_x : open_across_rows)(flood, region, sky, open);
    }
    unlight(flood);
    uint64_t layers = 0;
    for (int y = flood->window.low.y; y <= flood->window.high.y; y++) {
        uint64_t any = 0;
        for (int z = flood->window.low.z; z <= flood->window.high.z; z++) {
            flood->unlit[y][z] &= ~open[y][z];
            any |= open[y][z];
        }
        layers |= (uint64_t)(any != 0) << y;
        paint_layer(flood, y, open[y], LIGHT_MAX, light);
    }
    uint64_t shaded = 0;
    for (int y = flood->target.low.y; y <= flood->target.high.y; y++) {
        for (int z = flood->target.low.z; z <= flood->target.high.z; z++)
            shaded |= flood->unlit[y][z];
    }
    if ((shaded & flood->target_bits) == 0) return true;
    for (int level = LIGHT_MAX - 1; level > 0 && layers != 0; level--)
        layers = advance(flood, level, 0, layers, light);
    return false;
}

// Returns whether anything in the window gives light.
static bool flood_blocks(Flood *flood, Light *light) {
    int brightest = LIGHT_MAX;
    while (brightest > 0 && flood->emitters[brightest].count == 0) brightest--;
    if (brightest == 0) return false;
    unlight(flood);
    clear_rows(flood, flood->fronts[brightest & 1]);
    uint64_t layers = 0;
    for (int level = brightest; level > 0; level--) {
        if (level < brightest) layers = advance(flood, level, 4, layers, light);
        for (size_t i = 0; i < flood->emitters[level].count; i++) {
            Emitters row = flood->emitters[level].items[i];
            if (box_contains(flood->target, cell_at(flood->target.low.x, row.y, row.z)))
                paint(flood, row.y, row.z, row.bits & flood->unlit[row.y][row.z], level << 4,
                      light);
            flood->unlit[row.y][row.z] &= ~row.bits;
            flood->fronts[level & 1][row.y][row.z] |= row.bits;
            layers |= 1ULL << row.y;
        }
    }
    return true;
}

static bool flood_all(Flood *flood, const LightInput *input, Light *light) {
    Cell origin = chunk_origin(input->around.place);
    Cell corner = cell_sub(origin, cell_at(WINDOW_MARGIN, WINDOW_MARGIN, WINDOW_MARGIN));
    flood->target = box_relative(input->cells, corner);
    flood->target_bits = bit_span(flood->target.low.x, flood->target.high.x);
    flood->window = box_grow(flood->target, LIGHT_REACH);
    read_blocks(flood, input, corner);
    Box row_starts = box_relative(input->cells, origin);
    size_t length = (size_t)row_starts.high.x - (size_t)row_starts.low.x + 1;
    row_starts.high.x = row_starts.low.x;
    EACH_CELL (start, row_starts) {
        memset(&light[padded_index(start)], 0, length);
    }
    bool all_open = flood_sky(flood, &input->sky, light);
    return !flood_blocks(flood, light) && all_open;
}

WITH_AVX2 static bool flood_all_wide(Flood *flood, const LightInput *input, Light *light) {
    return flood_all(flood, input, light);
}

bool flood_light(Flood *flood, const LightInput *input, Light light[PADDED_CELLS]) {
    return (system_has_avx2() ? flood_all_wide : flood_all)(flood, input, light);
}
