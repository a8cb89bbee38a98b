// Writes a Sponge .schem of version 2, which more programs read than version 3. Its box is mostly
// air, so the cells are packed as they are made. schem_index.h describes our own notes in it.
#include "base/text.h"
#include "content/state_text.h"
#include "formats/codecs.h"
#include "formats/colour.h"
#include "formats/minecraft.h"
#include "formats/nbt.h"

enum {
    DATA_VERSION = 3700, // Minecraft 1.20.4, whose names the base pack writes
    LONGEST_SIDE = UINT16_MAX,
    BATCH = 1 << 16,
    GZIP = MAX_WBITS + 16,
    ZLIB_MEMORY_LEVEL = 8,
};

typedef struct Schem {
    const Model *model;
    json_t *ids;       // from each name to its id, in order; air is 0
    json_t *notes;     // from our text for a material to [its number, its name], in order
    uint32_t *id_of;   // by material
    uint32_t *note_of; // by material
    bool needs_notes;  // some name does not read back as its material
    Bytes plain;       // not yet packed
    Bytes *out;
    z_stream zlib;
} Schem;

static void pack(Schem *schem, int flush) {
    z_stream *zlib = &schem->zlib;
    zlib->next_in = schem->plain.items;
    zlib->avail_in = (uInt)schem->plain.count;
    do {
        ARRAY_RESERVE(*schem->out, BATCH);
        zlib->next_out = schem->out->items + schem->out->count;
        zlib->avail_out = BATCH;
        deflate(zlib, flush);
        schem->out->count += BATCH - zlib->avail_out;
    } while (zlib->avail_out == 0);
    schem->plain.count = 0;
}

static bool reads_back(const Content *content, const ModelMaterial *material, const char *name) {
    ModelMaterial read;
    Error unused;
    if (!minecraft_material(content, name, &read, &unused)) return false;
    free(read.name);
    return read.state == material->state &&
           (!material->is_colour ||
            material->colour == paint_colour(content_state(content, read.state)->variant));
}

static void add_note(Schem *schem, const Content *content, size_t number, const char *name) {
    const ModelMaterial *material = &schem->model->materials.items[number];
    char text[STATE_TEXT_SIZE] = "";
    if (material->is_colour) {
        text_append(text, sizeof text, "#%06x", material->colour);
    } else if (material->name == NULL || material->game != GAME_MINECRAFT) {
        state_to_text(content, material->state, text);
    }
    // With no text, the name in the palette says it all.
    if (json_object_get(schem->notes, text) == NULL) {
        json_object_set_new(
            schem->notes, text,
            json_pack("[i,s]", (int)json_object_size(schem->notes), text[0] != '\0' ? name : ""));
    }
    schem->note_of[number] =
        (uint32_t)json_integer_value(json_array_get(json_object_get(schem->notes, text), 0));
}

static void name_materials(Schem *schem, const Writing *writing) {
    for (size_t i = 0; i < schem->model->materials.count; i++) {
        const ModelMaterial *material = &schem->model->materials.items[i];
        if (material->count == 0) continue;
        char *name = minecraft_text(writing->content, material);
        text_mend_utf8(name);
        if (json_object_get(schem->ids, name) == NULL)
            json_object_set_new(schem->ids, name, json_integer((int)json_object_size(schem->ids)));
        schem->id_of[i] = (uint32_t)json_integer_value(json_object_get(schem->ids, name));
        size_t notes = json_object_size(schem->notes);
        add_note(schem, writing->content, i, name);
        if (json_object_size(schem->notes) > notes &&
            !reads_back(writing->content, material, name)) {
            schem->needs_notes = true;
            bool plain = material_is_plain(writing->content, material);
            ++*(plain ? &writing->report->nearest_colours : &writing->report->nearest_blocks);
        }
        free(name);
    }
}

static void put_notes(Schem *schem) {
    Bytes *plain = &schem->plain;
    nbt_put_tag(plain, NBT_COMPOUND, "Sixfold");
    nbt_put_tag(plain, NBT_COMPOUND, "Materials");
    for (void *at = json_object_iter(schem->notes); at != NULL;
         at = json_object_iter_next(schem->notes, at)) {
        nbt_put_string(plain, json_object_iter_key(at),
                       json_string_value(json_array_get(json_object_iter_value(at), 1)));
    }
    nbt_put_end(plain);
    nbt_put_tag(plain, NBT_BYTES, "Cells");
    bytes_big(plain, (uint32_t)(2 * schem->model->cells.count), 4);
    for (size_t i = 0; i < schem->model->cells.count; i++) {
        bytes_big(plain, schem->note_of[schem->model->cells.items[i].material], 2);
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
    if (schem->needs_notes) put_notes(schem);
    nbt_put_end(plain);
    nbt_put_tag(plain, NBT_LIST, "BlockEntities");
    bytes_big(plain, NBT_COMPOUND, 1);
    bytes_big(plain, 0, 4);
    nbt_put_number(plain, NBT_INT, "PaletteMax", (uint32_t)json_object_size(schem->ids));
    nbt_put_tag(plain, NBT_COMPOUND, "Palette");
    for (void *at = json_object_iter(schem->ids); at != NULL;
         at = json_object_iter_next(schem->ids, at)) {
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
    for (size_t i = 0; i < schem->model->materials.count; i++) {
        for (uint32_t id = schem->id_of[i]; id >= 0x80; id >>= 7)
            size += schem->model->materials.items[i].count;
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
    for (size_t i = 0; i < model->cells.count; i++) {
        size_t place = place_of(model->size, model_cell(model, i));
        put_air(schem, place - done);
        uint32_t id = schem->id_of[model->cells.items[i].material];
        for (; id >= 0x80; id >>= 7) ARRAY_PUSH(schem->plain, (uint8_t)(id | 0x80));
        ARRAY_PUSH(schem->plain, (uint8_t)id);
        done = place + 1;
    }
    put_air(schem, volume_of(model->size) - done);
}

static bool refuse_size(Error *error) {
    return FAIL(error, "a .schem holds its whole box, which is over the limit of %d MiB; try .vox",
                MODEL_MAX_UNPACKED >> 20);
}

bool schem_write(const Writing *writing, Bytes *out, Error *error) {
    const Model *model = writing->model;
    if (max_int(model->size.x, max_int(model->size.y, model->size.z)) > LONGEST_SIDE)
        return FAIL(error, "a .schem is at most %d cells a side; try .vox", LONGEST_SIDE);
    if (volume_of(model->size) > MODEL_MAX_UNPACKED) return refuse_size(error);
    Schem schem = {.model = model, .out = out};
    if (deflateInit2(&schem.zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP, ZLIB_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return FAIL(error, "cannot start zlib");
    schem.ids = json_pack("{s:i}", "minecraft:air", 0);
    schem.notes = json_object();
    schem.id_of = NEW_ARRAY(uint32_t, model->materials.count);
    schem.note_of = NEW_ARRAY(uint32_t, model->materials.count);
    name_materials(&schem, writing);
    nbt_put_tag(&schem.plain, NBT_COMPOUND, "Schematic");
    put_header(&schem);
    put_cells(&schem);
    nbt_put_end(&schem.plain);
    pack(&schem, Z_FINISH);
    bool ok = schem.zlib.total_in <= MODEL_MAX_UNPACKED || refuse_size(error);
    deflateEnd(&schem.zlib);
    json_decref(schem.ids);
    json_decref(schem.notes);
    free(schem.id_of);
    free(schem.note_of);
    ARRAY_FREE(schem.plain);
    return ok;
}
