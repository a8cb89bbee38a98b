// Writes a .vox: one of its models for each occupied tile of 256 cells a side, under one group.
#include <string.h>

#include "base/headroom.h"
#include "base/map.h"
#include "base/text.h"
#include "formats/codecs.h"
#include "formats/colour.h"
#include "formats/quantise.h"
#include "formats/vox_scene.h"

enum { VOX_VERSION = 150, CHUNK_HEADER = 12, MOST_TILES = MODEL_MAX_NODES / 2 - 1 };

// In the file's frame.
typedef struct Tile {
    Box box;     // tight
    Bytes cells; // x, y and z within the tile, and a colour index
} Tile;

typedef ARRAY(Tile *) Tiles;

static bool cut_into_tiles(const Writing *writing, const Swatch *swatches, Tiles *tiles,
                           Error *error) {
    const Model *model = writing->model;
    bool ok = true;
    Map by_place = {0};
    for (size_t i = 0; i < model->cells.count && ok; i++) {
        Cell ours = model_cell(model, i);
        Cell cell = cell_at(ours.x, model->size.z - 1 - ours.z, ours.y);
        MapKey place = {cell.x / VOX_SIDE, cell.y / VOX_SIDE, cell.z / VOX_SIDE, 0};
        Tile *tile = map_get(&by_place, place);
        if (tile == NULL) {
            tile = NEW(Tile);
            tile->box = box_of_cell(cell);
            map_put(&by_place, place, tile);
            ARRAY_PUSH(*tiles, tile);
        }
        if (!box_contains(tile->box, cell)) tile->box = box_join(tile->box, box_of_cell(cell));
        const uint8_t record[4] = {(uint8_t)cell.x, (uint8_t)cell.y, (uint8_t)cell.z,
                                   (uint8_t)(swatches[model->cells.items[i].material].entry + 1)};
        bytes_put(&tile->cells, record, sizeof record);
        ok = progress_count(writing->progress, i, model->cells.count, error) &&
             (tiles->count <= MOST_TILES ||
              FAIL(error, "vox_too_many_models|it would take more than the limit of %d models",
                   MOST_TILES));
    }
    map_free(&by_place);
    return ok;
}

static void put_int(Bytes *out, int64_t value) { bytes_little(out, (uint32_t)value, 4); }

static void put_text(Bytes *out, const char *text) {
    put_int(out, (int64_t)strlen(text));
    bytes_put(out, text, strlen(text));
}

// Returns where it starts, for end_chunk.
static size_t begin_chunk(Bytes *out, const char *id) {
    bytes_put(out, id, 4);
    put_int(out, 0);
    put_int(out, 0);
    return out->count - CHUNK_HEADER;
}

static void end_chunk(Bytes *out, size_t start) {
    bytes_patch(out, start + 4, (uint32_t)(out->count - start - CHUNK_HEADER));
}

static void put_model(Bytes *out, Tile *tile) {
    size_t chunk = begin_chunk(out, "SIZE");
    for (int axis = 0; axis < 3; axis++) put_int(out, box_size(tile->box).axis[axis]);
    end_chunk(out, chunk);
    for (size_t i = 0; i < tile->cells.count; i += 4) {
        for (size_t axis = 0; axis < 3; axis++)
            tile->cells.items[i + axis] -= (uint8_t)tile->box.low.axis[axis];
    }
    chunk = begin_chunk(out, "XYZI");
    put_int(out, (int64_t)tile->cells.count / 4);
    bytes_put(out, tile->cells.items, tile->cells.count);
    end_chunk(out, chunk);
}

static size_t begin_node(Bytes *out, const char *kind, int id) {
    size_t chunk = begin_chunk(out, kind);
    put_int(out, id);
    put_int(out, 0); // attributes
    return chunk;
}

// Its child is the next node.
static void put_transform(Bytes *out, int id, int layer, Cell shift) {
    size_t chunk = begin_node(out, "nTRN", id);
    put_int(out, id + 1);
    put_int(out, -1); // reserved
    put_int(out, layer);
    put_int(out, 1); // frames
    put_int(out, 1); // entries of the frame
    char text[48] = "";
    text_append(text, sizeof text, "%d %d %d", shift.x, shift.y, shift.z);
    put_text(out, "_t");
    put_text(out, text);
    end_chunk(out, chunk);
}

// The whole stands on the ground, centred, where MagicaVoxel's world has the most room.
static void put_scene(Bytes *out, const Tiles *tiles, Cell size) {
    int count = (int)tiles->count;
    put_transform(out, 0, -1, cell_at(0, 0, 0));
    size_t chunk = begin_node(out, "nGRP", 1);
    put_int(out, count);
    for (int i = 0; i < count; i++) put_int(out, 2 + 2 * i);
    end_chunk(out, chunk);
    for (int i = 0; i < count; i++) {
        Cell pivot = cell_sub(tiles->items[i]->box.low, cell_at(size.x / 2, size.z / 2, 0));
        for (int axis = 0; axis < 3; axis++)
            pivot.axis[axis] += box_size(tiles->items[i]->box).axis[axis] / 2;
        put_transform(out, 2 + 2 * i, 0, pivot);
        chunk = begin_node(out, "nSHP", 3 + 2 * i);
        put_int(out, 1); // models
        put_int(out, i);
        put_int(out, 0); // its attributes
        end_chunk(out, chunk);
    }
    chunk = begin_node(out, "LAYR", 0);
    put_int(out, -1); // reserved
    end_chunk(out, chunk);
}

static void put_file(Bytes *out, const Tiles *tiles, Cell size, const uint32_t *palette) {
    bytes_put(out, "VOX ", 4);
    put_int(out, VOX_VERSION);
    size_t whole = begin_chunk(out, "MAIN");
    for (size_t i = 0; i < tiles->count; i++) put_model(out, tiles->items[i]);
    put_scene(out, tiles, size);
    size_t chunk = begin_chunk(out, "RGBA");
    for (int i = 0; i < VOX_COLOURS; i++) bytes_big(out, palette[i] << 8 | 0xff, 4);
    end_chunk(out, chunk);
    bytes_patch(out, whole + 8, (uint32_t)(out->count - whole - CHUNK_HEADER));
}

bool vox_write(const Writing *writing, Bytes *out, Error *error) {
    const Model *model = writing->model;
    // A cell is 4 bytes in its tile and in the file, and both arrays grow by doubling.
    if (!headroom_check_whole(16 * model->cells.count, error)) return false;
    Swatch *swatches = NEW_ARRAY(Swatch, model->materials.count);
    for (size_t i = 0; i < model->materials.count; i++) {
        const ModelMaterial *material = &model->materials.items[i];
        if (material->count == 0) continue;
        swatches[i] = (Swatch){material_colour(writing->content, material), material->count, 0};
    }
    uint32_t palette[VOX_COLOURS] = {0};
    writing->report->nearest_colours +=
        quantise(swatches, model->materials.count, palette, VOX_COLOURS - 1);
    Tiles tiles = {0};
    bool ok = cut_into_tiles(writing, swatches, &tiles, error);
    if (ok) put_file(out, &tiles, model->size, palette);
    for (size_t i = 0; i < tiles.count; i++) {
        ARRAY_FREE(tiles.items[i]->cells);
        free(tiles.items[i]);
    }
    ARRAY_FREE(tiles);
    free(swatches);
    return ok;
}
