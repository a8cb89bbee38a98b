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
    Cursor slices; // the chance of each layer, from version 3
    ARRAY(Node) nodes;
    Cursor packed; // all ids, then all chances, then all param2
} Mts;

static bool read_header(Mts *mts, Cursor file, Error *error) {
    cursor_take(&file, 4);
    mts->version = cursor_big(&file, 2);
    if (!file.overrun && (mts->version == 0 || mts->version > LAST_VERSION)) {
        return FAIL(error, "it is an .mts of version %u, and 1 to %d are known", mts->version,
                    LAST_VERSION);
    }
    for (int axis = 0; axis < 3; axis++) mts->size.axis[axis] = (int)cursor_big(&file, 2);
    mts->slices = cursor_take(&file, mts->version >= 3 ? (size_t)mts->size.y : 0);
    for (uint32_t left = cursor_big(&file, 2); left > 0 && !file.overrun; left--) {
        Node node = {.name = cursor_take(&file, cursor_big(&file, 2))};
        if (node.name.left > LONGEST_NAME) node.name.left = LONGEST_NAME;
        ARRAY_PUSH(mts->nodes, node);
    }
    mts->packed = file;
    return !file.overrun || FAIL(error, "it is cut short");
}

static size_t volume_of(const Mts *mts) {
    return (size_t)mts->size.x * (size_t)mts->size.y * (size_t)mts->size.z;
}

static bool check_cells(const Mts *mts, Error *error) {
    size_t volume = volume_of(mts);
    if (volume > MODEL_MAX_UNPACKED / BYTES_A_CELL) {
        return FAIL(error, "its box is over the limit of %d cells",
                    MODEL_MAX_UNPACKED / BYTES_A_CELL);
    }
    Stream *stream = stream_open(mts->packed, 0);
    for (size_t i = 0; i < volume && !stream->failed; i++) {
        uint32_t id = stream_big(stream, 2);
        if (id >= mts->nodes.count) stream_fail(stream, "it is damaged: the id %u has no name", id);
    }
    stream_skip(stream, 2 * volume);
    if (!stream->failed) stream_drain(stream);
    if (stream->unpacked != BYTES_A_CELL * volume)
        stream_fail(stream, "it is damaged: its node data does not match its size");
    bool ok = stream_check(stream, error);
    stream_close(stream);
    return ok;
}

// Version 1 has no chances, and version 4 keeps the top bit for "force".
static bool may_be_placed(const Mts *mts, uint8_t chance) {
    return mts->version == 1 || (mts->version == 4 ? chance & 0x7f : chance) != 0;
}

static bool add_cell(Model *model, Node *node, int param2, Cell cell, const Content *content,
                     Error *error) {
    uint32_t *known = &node->materials[param2 % LUANTI_TURNS];
    if (*known == 0) {
        char *name = cursor_text(node->name);
        ModelMaterial material;
        bool ok = luanti_material(content, name, param2 % LUANTI_TURNS, &material, error) &&
                  model_add_material(model, material, known, error);
        free(name);
        if (!ok) return false;
        ++*known;
    }
    if (model->materials.items[*known - 1].state != STATE_AIR)
        ARRAY_PUSH(model->cells, (ModelCell){cell, *known - 1});
    return true;
}

static bool read_cells(Model *model, Mts *mts, const Content *content, Error *error) {
    size_t volume = volume_of(mts);
    Stream *ids = stream_open(mts->packed, 0);
    Stream *chances = stream_open(mts->packed, 2 * volume);
    Stream *turns = stream_open(mts->packed, 3 * volume);
    bool ok = true;
    size_t rows = volume > 0 ? volume / (size_t)mts->size.x : 0;
    for (int row = 0; (size_t)row < rows && ok; row++) {
        // Luanti is left-handed, so its z runs the other way.
        Cell cell = cell_at(0, row % mts->size.y, mts->size.z - 1 - row / mts->size.y);
        bool layer_shows = mts->slices.left == 0 || may_be_placed(mts, mts->slices.at[cell.y]);
        for (; cell.x < mts->size.x && ok; cell.x++) {
            Node *node = &mts->nodes.items[stream_big(ids, 2)];
            int param2 = stream_byte(turns);
            if (may_be_placed(mts, stream_byte(chances)) && layer_shows)
                ok = add_cell(model, node, param2, cell, content, error);
        }
    }
    stream_close(ids);
    stream_close(chances);
    stream_close(turns);
    return ok;
}

// In Luanti the lower node draws a whole door, and the one above only keeps its place.
static bool match_door_halves(Model *model, const Content *content, Error *error) {
    cells_sort(&model->cells);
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

bool mts_read(Model *model, Cursor file, const Content *content, Error *error) {
    Mts mts = {0};
    bool ok = read_header(&mts, file, error) && check_cells(&mts, error) &&
              read_cells(model, &mts, content, error) && match_door_halves(model, content, error);
    ARRAY_FREE(mts.nodes);
    return ok;
}
