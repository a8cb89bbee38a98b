// Reads the cells of a Sponge .schem. Material i is entry i of the palette, sorted by id.
#include <string.h>

#include "content/state_text.h"
#include "formats/codecs.h"
#include "formats/colour.h"
#include "formats/minecraft.h"
#include "formats/schem_index.h"

static Stream *open_span(const Reading *reading, Span span, double from, double to) {
    return stream_open(reading->file, span.offset, progress_part(reading->progress, from, to));
}

static int compare_ids(const void *a, const void *b) {
    return COMPARE(((const PaletteEntry *)a)->id, ((const PaletteEntry *)b)->id);
}

static bool add_palette(Model *model, SchemIndex *index, const Content *content, Error *error) {
    ARRAY_SORT(index->palette, compare_ids);
    for (size_t i = 0; i < index->palette.count; i++) {
        const PaletteEntry *entry = &index->palette.items[i];
        if (i > 0 && entry->id == entry[-1].id)
            return FAIL(error, "schem_id_twice|it is damaged: its palette has the id %u twice",
                        entry->id);
        ModelMaterial material;
        uint32_t number = 0;
        if (!minecraft_material(content, entry->name, &material, error) ||
            !model_add_material(model, material, &number, error))
            return false;
    }
    return true;
}

static uint32_t read_varint(Stream *stream) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint8_t byte = stream_byte(stream);
        value |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return value;
    }
    stream_fail(stream, "schem_long_id|it is damaged: a block's id is too long");
    return 0;
}

static inline uint32_t read_material(Stream *stream, const SchemIndex *index) {
    PaletteEntry key = {.id = read_varint(stream)};
    const PaletteEntry *palette = index->palette.items;
    if (key.id < index->palette.count && palette[key.id].id == key.id) return key.id;
    const PaletteEntry *found =
        bsearch(&key, palette, index->palette.count, sizeof key, compare_ids);
    if (found != NULL) return (uint32_t)(found - palette);
    stream_fail(stream, "schem_unknown_id|it is damaged: the id %u is not in its palette", key.id);
    return 0;
}

// What a byte of block data is, if it is a whole id that the palette has.
enum { ID_OTHER, ID_EMPTY, ID_OCCUPIED };

// Takes at most `most` such bytes from what is already unpacked, and returns how many.
static size_t count_short_ids(Stream *stream, const uint8_t *kinds, size_t most, size_t *occupied) {
    size_t ready = (size_t)(stream->end - stream->at);
    size_t taken = 0;
    size_t count = 0;
    for (size_t limit = ready < most ? ready : most; taken < limit; taken++) {
        uint8_t kind = kinds[stream->at[taken]];
        if (kind == ID_OTHER) break;
        count += kind == ID_OCCUPIED;
    }
    stream->at += taken;
    *occupied += count;
    return taken;
}

// Checks every cell and counts the occupied, so that a refusal costs no memory.
static bool count_cells(const Model *model, const SchemIndex *index, const Reading *reading,
                        size_t volume, size_t *occupied, Error *error) {
    uint8_t kinds[UINT8_MAX + 1] = {ID_OTHER};
    for (size_t i = 0; i < index->palette.count && index->palette.items[i].id < 0x80; i++)
        kinds[index->palette.items[i].id] =
            model->materials.items[i].state == STATE_AIR ? ID_EMPTY : ID_OCCUPIED;
    Stream *stream = open_span(reading, index->cells, 0.1, 0.3);
    size_t count = 0;
    for (size_t left = volume; left > 0 && !stream->failed && count <= MODEL_MAX_CELLS; left--) {
        left -= count_short_ids(stream, kinds, left - 1, &count);
        count += model->materials.items[read_material(stream, index)].state != STATE_AIR;
    }
    bool whole = stream_offset(stream) == index->cells.offset + index->cells.size;
    *occupied = count;
    return stream_close(stream, error) && model_check_count(count, error) &&
           (whole ||
            FAIL(error, "schem_wrong_size|it is damaged: its block data does not match its size"));
}

static bool read_cells(Model *model, const SchemIndex *index, const Reading *reading,
                       Error *error) {
    const uint32_t *size = index->size;
    double volume = (double)size[0] * size[1] * size[2];
    if (volume > MODEL_MAX_UNPACKED)
        return FAIL(error, "model_box_too_large|its box is over the limit of %d cells",
                    MODEL_MAX_UNPACKED);
    // Version 3 may hold only biomes or entities.
    if (volume == 0 || (index->version == 3 && !index->cells.found && index->palette.count == 0))
        return true;
    if (!index->cells.found || index->palette.count == 0)
        return FAIL(error,
                    "schem_lacks_data|it is damaged: it lacks its block data or its palette");
    if (volume > (double)index->cells.size)
        return FAIL(error,
                    "schem_wrong_size|it is damaged: its block data does not match its size");
    size_t occupied = 0;
    if (!count_cells(model, index, reading, (size_t)volume, &occupied, error)) return false;
    if (!model_reserve(model, occupied, error)) return false;
    Stream *stream = open_span(reading, index->cells, 0.3, 0.9);
    for (uint32_t i = 0; i < volume && !stream->failed && model->cells.count < occupied; i++) {
        uint32_t material = read_material(stream, index);
        if (model->materials.items[material].state == STATE_AIR) continue;
        uint32_t row = i / size[0];
        Cell cell = cell_at((int)(i % size[0]), (int)(row / size[2]), (int)(row % size[2]));
        ARRAY_PUSH(model->cells, (ModelCell){cell, material});
    }
    return stream_close(stream, error);
}

// Its state is air if the text means nothing here, as when it is from a mod that is not loaded.
static ModelMaterial own_material(const Content *content, const OwnMaterial *own) {
    ModelMaterial material = {0};
    StateChoice choice;
    Error unused;
    if (own->text[0] == '#') {
        uint32_t colour = (uint32_t)strtoul(own->text + 1, NULL, 16) & 0xffffff;
        const Block *paint = paint_block(content, &unused);
        if (paint != NULL) material = colour_material(paint, colour);
    } else if (state_from_text(content, own->text, &choice, &unused)) {
        material.state = choice.in_region[PLUS_Y];
    }
    return material;
}

// A fence's name gains its links, which differ from cell to cell.
static bool is_written_as(const OwnMaterial *own, const char *name) {
    size_t length = strlen(own->name);
    return strncmp(name, own->name, length) == 0 && (name[length] == '\0' || name[length] == '[');
}

// Another program may have changed the blocks and kept our notes. So a note counts only where the
// cell still has the name that we wrote for it.
static bool restore_own_materials(Model *model, const SchemIndex *index, const Reading *reading,
                                  Error *error) {
    size_t count = index->own_materials.count;
    uint32_t first = (uint32_t)model->materials.count;
    if (!index->own_cells.found || index->own_cells.size != 2 * model->cells.count ||
        first + count > MODEL_MAX_MATERIALS)
        return true;
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(model->materials,
                   own_material(reading->content, &index->own_materials.items[i]));
    Stream *stream = open_span(reading, index->own_cells, 0.9, 1);
    for (size_t i = 0; i < model->cells.count && !stream->failed; i++) {
        uint32_t *material = &model->cells.items[i].material;
        uint32_t own = stream_big(stream, 2);
        if (own < count && model->materials.items[first + own].state != STATE_AIR &&
            is_written_as(&index->own_materials.items[own], index->palette.items[*material].name))
            *material = first + own;
    }
    return stream_close(stream, error);
}

bool schem_read(Model *model, const Reading *reading, Error *error) {
    SchemIndex index;
    bool ok =
        schem_index_read(&index, reading->file, progress_part(reading->progress, 0, 0.1), error) &&
        add_palette(model, &index, reading->content, error) &&
        read_cells(model, &index, reading, error) &&
        restore_own_materials(model, &index, reading, error);
    model->data_version = (int)(index.data_version & INT32_MAX);
    schem_index_free(&index);
    return ok;
}
