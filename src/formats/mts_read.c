// Reads a Luanti .mts. Every cell that may be placed is, whatever its chance.
#include "formats/cells.h"
#include "formats/codecs.h"
#include "formats/luanti.h"
#include "formats/stream.h"

enum { LAST_VERSION = 4, BYTES_A_CELL = 4, LONGEST_NAME = 255 };

typedef struct Node {
    Cursor name;
    uint32_t materials[LUANTI_TURNS]; // + 1, by param2; 0 until it is met
} Node;

typedef struct Mts {
    uint32_t version;
    Cell size;
    Bytes slices; // the chance of each layer, from version 3
    ARRAY(Node) nodes;
    Cursor packed; // all ids, then all chances, then all param2
} Mts;

static bool read_header(Mts *mts, Cursor file, Error *error) {
    cursor_take(&file, 4);
    mts->version = cursor_big(&file, 2);
    if (!file.overrun && (mts->version == 0 || mts->version > LAST_VERSION)) {
        return FAIL(error, "mts_version|it is an .mts of version %u, and 1 to %d are known",
                    mts->version, LAST_VERSION);
    }
    for (int axis = 0; axis < 3; axis++) mts->size.axis[axis] = (int)cursor_big(&file, 2);
    for (int y = 0; y < mts->size.y && mts->version >= 3; y++)
        ARRAY_PUSH(mts->slices, (uint8_t)cursor_big(&file, 1));
    for (uint32_t left = cursor_big(&file, 2); left > 0 && !file.overrun; left--) {
        Node node = {.name = cursor_take(&file, cursor_big(&file, 2))};
        ARRAY_PUSH(mts->nodes, node);
    }
    mts->packed = file;
    return !file.overrun || FAIL(error, "cut_short|it is cut short");
}

static size_t volume_of(const Mts *mts) {
    return (size_t)mts->size.x * (size_t)mts->size.y * (size_t)mts->size.z;
}

// NULL after a fault.
static Node *read_node(const Mts *mts, Stream *ids) {
    uint32_t id = stream_big(ids, 2);
    if (id >= mts->nodes.count)
        stream_fail(ids, "mts_unnamed_id|it is damaged: the id %u has no name", id);
    return ids->failed ? NULL : &mts->nodes.items[id];
}

static bool check_cells(const Mts *mts, Progress progress, Error *error) {
    size_t volume = volume_of(mts);
    if (volume > MODEL_MAX_UNPACKED / BYTES_A_CELL) {
        return FAIL(error, "model_box_too_large|its box is over the limit of %d cells",
                    MODEL_MAX_UNPACKED / BYTES_A_CELL);
    }
    Stream *stream = stream_open(mts->packed, 0, progress);
    for (size_t i = 0; i < volume && !stream->failed; i++) read_node(mts, stream);
    stream_skip(stream, 2 * volume);
    if (!stream->failed) stream_drain(stream);
    if (stream->unpacked != BYTES_A_CELL * volume)
        stream_fail(stream, "mts_wrong_size|it is damaged: its node data does not match its size");
    return stream_close(stream, error);
}

// Version 1 has no chances, and version 4 keeps the top bit for "force".
static bool may_be_placed(const Mts *mts, uint8_t chance) {
    return mts->version == 1 || (mts->version == 4 ? chance & 0x7f : chance) != 0;
}

static bool add_material(Model *model, Node *node, int turn, const Content *content, Error *error) {
    if (node->materials[turn] != 0) return true;
    char name[LONGEST_NAME + 1];
    cursor_text(node->name, name, sizeof name);
    ModelMaterial material;
    if (!luanti_material(content, name, turn, &material, error) ||
        !model_add_material(model, material, &node->materials[turn], error))
        return false;
    node->materials[turn]++;
    return true;
}

// Without `keep` it only makes the materials.
static bool read_cells(Model *model, Mts *mts, const Reading *reading, bool keep, Error *error) {
    size_t volume = volume_of(mts);
    Progress waiting = progress_part(reading->progress, 0, 0);
    Stream *ids = stream_open(mts->packed, 0, waiting);
    Stream *chances = stream_open(mts->packed, 2 * volume, waiting);
    Stream *turns = stream_open(mts->packed, 3 * volume, waiting);
    ids->progress = chances->progress = turns->progress = (Progress){0};
    bool ok = !chances->failed && !turns->failed;
    // Luanti is left-handed, so its z runs the other way.
    Cell cell = cell_at(0, 0, mts->size.z - 1);
    for (size_t i = 0; i < volume && ok; i++) {
        Node *node = read_node(mts, ids);
        int turn = stream_byte(turns) % LUANTI_TURNS;
        bool shows = may_be_placed(mts, stream_byte(chances)) &&
                     (mts->slices.count == 0 || may_be_placed(mts, mts->slices.items[cell.y]));
        ok = node != NULL && progress_count(reading->progress, i, volume, error) &&
             (!shows || add_material(model, node, turn, reading->content, error));
        if (ok && shows && keep &&
            model->materials.items[node->materials[turn] - 1].state != STATE_AIR) {
            ok = model_reserve(model, 1, error);
            if (ok) ARRAY_PUSH(model->cells, (ModelCell){cell, node->materials[turn] - 1});
        }
        if (++cell.x == mts->size.x) cell = cell_at(0, cell.y + 1, cell.z);
        if (cell.y == mts->size.y) cell = cell_at(0, 0, cell.z - 1);
    }
    ok = stream_close(ids, error) && ok;
    ok = stream_close(chances, error) && ok;
    return stream_close(turns, error) && ok;
}

// In Luanti the lower node draws a whole door, and the one above only keeps its place.
static bool match_door_halves(Model *model, const Content *content, Error *error) {
    uint32_t *uppers = NEW_ARRAY(uint32_t, content->states.count); // + 1, by the lower half
    bool ok = true;
    for (size_t i = 0; i < model->cells.count && ok; i++) {
        const StateInfo *info = content_state(content, model_state(model, i));
        if (info->block->shape != SHAPE_DOOR || (info->variant & VARIANT_UPPER) == 0) continue;
        const ModelCell *below =
            cells_find(&model->cells, cell_step(model_cell(model, i), MINUS_Y));
        State lower = below != NULL ? model->materials.items[below->material].state : STATE_AIR;
        info = content_state(content, lower);
        if (info->block->shape != SHAPE_DOOR) continue;
        if (uppers[lower] == 0) {
            ModelMaterial upper = {.state =
                                       state_with_variant(info, info->variant | VARIANT_UPPER)};
            ok = model_add_material(model, upper, &uppers[lower], error);
            uppers[lower]++;
        }
        model->cells.items[i].material = uppers[lower] - 1;
    }
    free(uppers);
    return ok;
}

bool mts_read(Model *model, const Reading *reading, Error *error) {
    Mts mts = {0};
    Progress all = reading->progress;
    Reading names = {reading->file, reading->content, progress_part(all, 0.2, 0.3)};
    Reading cells = {reading->file, reading->content, progress_part(all, 0.3, 0.7)};
    // A file that may have too many materials is refused before its cells take any memory.
    bool ok = read_header(&mts, reading->file, error) &&
              check_cells(&mts, progress_part(all, 0, 0.2), error) &&
              (mts.nodes.count * LUANTI_TURNS < MODEL_MAX_MATERIALS ||
               read_cells(model, &mts, &names, false, error)) &&
              read_cells(model, &mts, &cells, true, error) &&
              cells_sort(&model->cells, progress_part(all, 0.7, 1), error) &&
              match_door_halves(model, reading->content, error);
    ARRAY_FREE(mts.slices);
    ARRAY_FREE(mts.nodes);
    return ok;
}
