// Writes a Sponge .schem of version 2, which more programs read than version 3. Its box is mostly
// air, so the cells are packed as they are made.
#include "base/headroom.h"
#include "formats/nbt.h"
#include "formats/schem_palette.h"

enum {
    DATA_VERSION = 3700, // Minecraft 1.20.4, whose names the base pack writes
    LONGEST_SIDE = UINT16_MAX,
    BATCH = 1 << 16,
    GZIP = MAX_WBITS + 16,
    ZLIB_MEMORY_LEVEL = 8,
};

typedef struct Schem {
    const Model *model;
    SchemPalette palette;
    Bytes plain; // not yet packed
    Bytes *out;
    z_stream zlib;
    Progress progress;
    size_t expected; // bytes before packing, roughly
    bool cancelled;  // nothing more is packed
    Error *error;
} Schem;

static void pack(Schem *schem, int flush) {
    z_stream *zlib = &schem->zlib;
    zlib->next_in = schem->plain.items;
    zlib->avail_in = (uInt)schem->plain.count;
    double share = fmin((double)zlib->total_in / (double)schem->expected, 1);
    schem->cancelled = schem->cancelled || !progress_report(schem->progress, share, schem->error);
    for (zlib->avail_out = 0; zlib->avail_out == 0 && !schem->cancelled;) {
        ARRAY_RESERVE(*schem->out, BATCH);
        zlib->next_out = schem->out->items + schem->out->count;
        zlib->avail_out = BATCH;
        deflate(zlib, flush);
        schem->out->count += BATCH - zlib->avail_out;
    }
    schem->plain.count = 0;
}

static void put_notes(Schem *schem) {
    Bytes *plain = &schem->plain;
    nbt_put_tag(plain, NBT_COMPOUND, "Sixfold");
    nbt_put_tag(plain, NBT_COMPOUND, "Materials");
    for (void *at = json_object_iter(schem->palette.notes); at != NULL;
         at = json_object_iter_next(schem->palette.notes, at)) {
        nbt_put_string(plain, json_object_iter_key(at),
                       json_string_value(json_array_get(json_object_iter_value(at), 1)));
    }
    nbt_put_end(plain);
    nbt_put_tag(plain, NBT_BYTES, "Cells");
    bytes_big(plain, (uint32_t)(2 * schem->model->cells.count), 4);
    for (size_t i = 0; i < schem->model->cells.count; i++) {
        bytes_big(plain, schem->palette.note_of[schem->model->cells.items[i].material], 2);
        if (plain->count >= BATCH) pack(schem, Z_NO_FLUSH);
    }
    nbt_put_end(plain);
}

static void put_header(Schem *schem) {
    static const char *const sides[3] = {"Width", "Height", "Length"};
    static const char *const offsets[3] = {"WEOffsetX", "WEOffsetY", "WEOffsetZ"};
    const Model *model = schem->model;
    Bytes *plain = &schem->plain;
    nbt_put_number(plain, NBT_INT, "Version", 2);
    nbt_put_number(plain, NBT_INT, "DataVersion",
                   (uint32_t)(model->data_version != 0 ? model->data_version : DATA_VERSION));
    for (int axis = 0; axis < 3; axis++)
        nbt_put_number(plain, NBT_SHORT, sides[axis], (uint32_t)model->size.axis[axis]);
    nbt_put_tag(plain, NBT_INTS, "Offset");
    bytes_big(plain, 3, 4);
    for (int axis = 0; axis < 3; axis++) bytes_big(plain, 0, 4);
    nbt_put_tag(plain, NBT_COMPOUND, "Metadata");
    for (int axis = 0; axis < 3; axis++) nbt_put_number(plain, NBT_INT, offsets[axis], 0);
    if (schem->palette.needs_notes) put_notes(schem);
    nbt_put_end(plain);
    nbt_put_tag(plain, NBT_LIST, "BlockEntities");
    bytes_big(plain, NBT_COMPOUND, 1);
    bytes_big(plain, 0, 4);
    nbt_put_number(plain, NBT_INT, "PaletteMax", (uint32_t)json_object_size(schem->palette.ids));
    nbt_put_tag(plain, NBT_COMPOUND, "Palette");
    for (void *at = json_object_iter(schem->palette.ids); at != NULL;
         at = json_object_iter_next(schem->palette.ids, at)) {
        nbt_put_number(plain, NBT_INT, json_object_iter_key(at),
                       (uint32_t)json_integer_value(json_object_iter_value(at)));
    }
    nbt_put_end(plain);
}

static size_t place_of(Cell size, Cell cell) {
    return ((size_t)cell.y * (size_t)size.z + (size_t)cell.z) * (size_t)size.x + (size_t)cell.x;
}

static size_t volume_of(Cell size) { return place_of(size, cell_at(0, size.y, 0)); }

static size_t block_data_size(const Schem *schem) {
    size_t size = volume_of(schem->model->size);
    for (size_t i = 0; i < schem->model->cells.count; i++) {
        for (uint32_t id = schem->palette.id_of[i]; id >= 0x80; id >>= 7) size++;
    }
    return size;
}

static void put_air(Schem *schem, size_t count) {
    static const uint8_t air[1024] = {0};
    do {
        size_t step = count < sizeof air ? count : sizeof air;
        bytes_put(&schem->plain, air, step);
        count -= step;
        if (schem->plain.count >= BATCH) pack(schem, Z_NO_FLUSH);
    } while (count > 0);
}

static void put_cells(Schem *schem) {
    const Model *model = schem->model;
    nbt_put_tag(&schem->plain, NBT_BYTES, "BlockData");
    bytes_big(&schem->plain, (uint32_t)block_data_size(schem), 4);
    size_t done = 0;
    for (size_t i = 0; i < model->cells.count && !schem->cancelled; i++) {
        size_t place = place_of(model->size, model_cell(model, i));
        put_air(schem, place - done);
        uint32_t id = schem->palette.id_of[i];
        for (; id >= 0x80; id >>= 7) ARRAY_PUSH(schem->plain, (uint8_t)(id | 0x80));
        ARRAY_PUSH(schem->plain, (uint8_t)id);
        done = place + 1;
    }
    put_air(schem, volume_of(model->size) - done);
}

static bool refuse_size(Error *error) {
    return FAIL(
        error,
        "schem_too_large|a .schem holds its whole box, which is over the limit of %d MiB; try .vox",
        MODEL_MAX_UNPACKED >> 20);
}

bool schem_write(const Writing *writing, Bytes *out, Error *error) {
    const Model *model = writing->model;
    if (max_int(model->size.x, max_int(model->size.y, model->size.z)) > LONGEST_SIDE)
        return FAIL(error, "schem_too_wide|a .schem is at most %d cells a side; try .vox",
                    LONGEST_SIDE);
    if (volume_of(model->size) > MODEL_MAX_UNPACKED) return refuse_size(error);
    // A cell has a number of 4 bytes, and may take as much again in the packed file.
    if (!headroom_check_whole(8 * model->cells.count, error)) return false;
    Schem schem = {.model = model, .out = out, .progress = writing->progress, .error = error};
    if (deflateInit2(&schem.zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP, ZLIB_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return FAIL(error, "no_zlib|cannot start zlib");
    schem.palette = schem_palette_make(writing);
    schem.expected =
        volume_of(model->size) + (schem.palette.needs_notes ? 2 * model->cells.count : 0);
    nbt_put_tag(&schem.plain, NBT_COMPOUND, "Schematic");
    put_header(&schem);
    put_cells(&schem);
    nbt_put_end(&schem.plain);
    pack(&schem, Z_FINISH);
    bool ok = !schem.cancelled && (schem.zlib.total_in <= MODEL_MAX_UNPACKED || refuse_size(error));
    deflateEnd(&schem.zlib);
    schem_palette_free(&schem.palette);
    ARRAY_FREE(schem.plain);
    return ok;
}
