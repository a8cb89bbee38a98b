#include "formats/vox_scene.h"

#include <string.h>

#include "formats/model.h"

enum { NO_LAYER = -1, LARGEST_SIZE = 1 << 16 };

typedef struct Parser {
    VoxScene *scene;
    Cell size; // of the model whose cells come next
    bool has_size;
    ARRAY(int32_t) hidden_layers;
    size_t records; // chunks, frames and attributes so far
} Parser;

// The entries of a dictionary that matter to us.
typedef struct Attributes {
    bool hidden;
    int32_t frame;
    VoxTransform transform;
    bool malformed;
} Attributes;

// With no palette, a file has a cube of six levels without black, and then ramps of the levels
// between those in red, green, blue and grey.
static void set_default_colours(uint32_t colours[VOX_COLOURS]) {
    uint32_t *next = &colours[1];
    for (uint32_t i = 0; i < 215; i++)
        *next++ = 0xffffff - 0x33 * (i / 36 << 16 | i / 6 % 6 << 8 | i % 6);
    static const uint32_t ramps[] = {0x110000, 0x001100, 0x000011, 0x111111};
    for (size_t ramp = 0; ramp < COUNT_OF(ramps); ramp++) {
        for (uint32_t level = 14; level > 0; level--) {
            if (level % 3 != 0) *next++ = ramps[ramp] * level;
        }
    }
}

static bool read_numbers(Cursor value, int32_t *numbers, int count) {
    char text[64] = "";
    if (value.left >= sizeof text) return false;
    // Some programs count a closing zero byte.
    for (char *letter = text; value.left > 0; letter++) *letter = (char)cursor_little(&value, 1);
    char *end = text;
    for (int i = 0; i < count; i++) {
        const char *start = end;
        long long number = strtoll(start, &end, 10);
        if (end == start || number < INT32_MIN || number > INT32_MAX) return false;
        numbers[i] = (int32_t)number;
    }
    return end[strspn(end, " ")] == '\0';
}

// Bits 0-1 and 2-3 are the columns of the first two rows' entries; bits 4-6 are the rows' signs.
static bool read_rotation(Cursor value, VoxTransform *transform) {
    int32_t bits = 0;
    if (!read_numbers(value, &bits, 1)) return false;
    int first = bits & 3;
    int second = bits >> 2 & 3;
    if (first == 3 || second == 3 || first == second) return false;
    const int axes[3] = {first, second, 3 - first - second};
    for (int row = 0; row < 3; row++) {
        transform->axes[row] = (uint8_t)axes[row];
        transform->signs[row] = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
    }
    return true;
}

// Whether one more of a list is to be read.
static bool take_record(Parser *parser, const Cursor *chunk, uint32_t *left) {
    return (*left)-- > 0 && !chunk->overrun && ++parser->records <= MODEL_MAX_RECORDS;
}

static Attributes read_attributes(Parser *parser, Cursor *chunk) {
    Attributes found = {.transform = VOX_IDENTITY};
    for (uint32_t left = cursor_little(chunk, 4); take_record(parser, chunk, &left);) {
        Cursor key = cursor_take(chunk, cursor_little(chunk, 4));
        Cursor value = cursor_take(chunk, cursor_little(chunk, 4));
        bool ok = true;
        if (cursor_equals(key, "_hidden")) found.hidden = cursor_equals(value, "1");
        if (cursor_equals(key, "_f")) ok = read_numbers(value, &found.frame, 1);
        if (cursor_equals(key, "_t")) ok = read_numbers(value, found.transform.shift, 3);
        if (cursor_equals(key, "_r")) ok = read_rotation(value, &found.transform);
        found.malformed |= !ok;
    }
    return found;
}

static bool read_size(Parser *parser, Cursor *chunk) {
    parser->has_size = true;
    for (int axis = 0; axis < 3; axis++) {
        uint32_t side = cursor_little(chunk, 4);
        if (side > LARGEST_SIZE) return false;
        parser->size.axis[axis] = (int32_t)side;
    }
    return true;
}

static bool read_cells(Parser *parser, Cursor *chunk) {
    if (!parser->has_size) return false;
    parser->has_size = false;
    Cursor cells = cursor_take(chunk, 4 * (size_t)cursor_little(chunk, 4));
    ARRAY_PUSH(parser->scene->models, (VoxModel){parser->size, cells});
    return true;
}

static bool read_palette(Parser *parser, Cursor *chunk) {
    for (int i = 1; i < VOX_COLOURS; i++) parser->scene->colours[i] = cursor_big(chunk, 4) >> 8;
    return true;
}

static VoxNode *add_node(Parser *parser, Cursor *chunk) {
    VoxNode node = {.layer = NO_LAYER, .transform = VOX_IDENTITY};
    node.id = (int32_t)cursor_little(chunk, 4);
    node.hidden = read_attributes(parser, chunk).hidden;
    ARRAY_PUSH(parser->scene->nodes, node);
    return &parser->scene->nodes.items[parser->scene->nodes.count - 1];
}

// It stops at one more than a scene may have.
static void read_children(VoxScene *scene, VoxNode *node, Cursor ids) {
    node->first_child = (uint32_t)scene->children.count;
    for (; ids.left > 0 && scene->children.count <= MODEL_MAX_INSTANCES; node->child_count++)
        ARRAY_PUSH(scene->children, (int32_t)cursor_little(&ids, 4));
}

static bool read_transform(Parser *parser, Cursor *chunk) {
    VoxNode *node = add_node(parser, chunk);
    read_children(parser->scene, node, cursor_take(chunk, 4));
    cursor_take(chunk, 4); // reserved
    node->layer = (int32_t)cursor_little(chunk, 4);
    int64_t earliest = INT64_MAX;
    for (uint32_t left = cursor_little(chunk, 4); take_record(parser, chunk, &left);) {
        Attributes key = read_attributes(parser, chunk);
        if (key.malformed) return false;
        if (key.frame >= earliest) continue;
        earliest = key.frame;
        node->transform = key.transform;
    }
    return true;
}

static bool read_group(Parser *parser, Cursor *chunk) {
    VoxNode *node = add_node(parser, chunk);
    read_children(parser->scene, node, cursor_take(chunk, 4 * (size_t)cursor_little(chunk, 4)));
    return true;
}

static bool read_shape(Parser *parser, Cursor *chunk) {
    VoxNode *node = add_node(parser, chunk);
    int64_t earliest = INT64_MAX;
    for (uint32_t left = cursor_little(chunk, 4); take_record(parser, chunk, &left);) {
        uint32_t model = cursor_little(chunk, 4);
        Attributes key = read_attributes(parser, chunk);
        if (key.malformed) return false;
        if (key.frame >= earliest) continue;
        earliest = key.frame;
        node->model = model;
        node->is_shape = true;
    }
    return true;
}

static bool read_layer(Parser *parser, Cursor *chunk) {
    int32_t id = (int32_t)cursor_little(chunk, 4);
    if (read_attributes(parser, chunk).hidden && id != NO_LAYER)
        ARRAY_PUSH(parser->hidden_layers, id);
    return true;
}

static const struct {
    const char *id;
    bool (*read)(Parser *parser, Cursor *chunk);
} CHUNKS[] = {{"SIZE", read_size},      {"XYZI", read_cells}, {"RGBA", read_palette},
              {"nTRN", read_transform}, {"nGRP", read_group}, {"nSHP", read_shape},
              {"LAYR", read_layer}};

static bool read_chunks(Parser *parser, Cursor chunks, Error *error) {
    while (chunks.left > 0) {
        char id[5];
        cursor_text(cursor_take(&chunks, 4), id, sizeof id);
        uint32_t own_size = cursor_little(&chunks, 4);
        uint32_t children_size = cursor_little(&chunks, 4);
        Cursor chunk = cursor_take(&chunks, own_size);
        cursor_take(&chunks, children_size);
        if (chunks.overrun)
            return FAIL(error, "vox_overrun|it is damaged: a chunk runs past the end");
        if (strcmp(id, "TDCZ") == 0)
            return FAIL(error,
                        "vox_teardown|it is Teardown's packed .vox format, which is not supported");
        for (size_t i = 0; i < COUNT_OF(CHUNKS); i++) {
            if (strcmp(id, CHUNKS[i].id) == 0 && (!CHUNKS[i].read(parser, &chunk) || chunk.overrun))
                return FAIL(error, "vox_bad_chunk|it is damaged: one of its %s chunks is wrong",
                            CHUNKS[i].id);
        }
        if (parser->scene->nodes.count > MODEL_MAX_NODES ||
            parser->scene->models.count > MODEL_MAX_NODES)
            return FAIL(error,
                        "vox_too_many_nodes|it has more than the limit of %d nodes or models",
                        MODEL_MAX_NODES);
        if (parser->scene->children.count > MODEL_MAX_INSTANCES)
            return FAIL(error, "vox_too_many_instances|it has more than the limit of %d instances",
                        MODEL_MAX_INSTANCES);
        if (++parser->records > MODEL_MAX_RECORDS)
            return FAIL(error,
                        "vox_too_many_records|it has more than the limit of %d chunks, frames and "
                        "attributes",
                        MODEL_MAX_RECORDS);
    }
    return (parser->scene->models.count > 0 && !parser->has_size) ||
           FAIL(error, "vox_lacks_model|it is damaged: a model is missing");
}

// Also for nodes, which begin with their id.
static int compare_ids(const void *a, const void *b) {
    return COMPARE(*(const int32_t *)a, *(const int32_t *)b);
}

static bool index_nodes(Parser *parser, Error *error) {
    VoxScene *scene = parser->scene;
    ARRAY_SORT(scene->nodes, compare_ids);
    ARRAY_SORT(parser->hidden_layers, compare_ids);
    for (size_t i = 0; i < scene->nodes.count; i++) {
        VoxNode *node = &scene->nodes.items[i];
        if (i > 0 && node->id == node[-1].id)
            return FAIL(error, "vox_node_twice|it is damaged: it has two nodes numbered %d",
                        node->id);
        node->hidden |= parser->hidden_layers.count > 0 &&
                        bsearch(&node->layer, parser->hidden_layers.items,
                                parser->hidden_layers.count, sizeof(int32_t), compare_ids) != NULL;
    }
    return true;
}

bool vox_scene_read(VoxScene *scene, Cursor file, Error *error) {
    *scene = (VoxScene){0};
    set_default_colours(scene->colours);
    cursor_take(&file, 8); // "VOX " and a version; all so far are read alike
    Cursor id = cursor_take(&file, 4);
    if (!file.overrun && !cursor_equals(id, "MAIN"))
        return FAIL(
            error,
            "vox_foreign|it is not a MagicaVoxel file; other .vox formats are not supported");
    uint32_t own_size = cursor_little(&file, 4);
    uint32_t children_size = cursor_little(&file, 4);
    cursor_take(&file, own_size);
    Cursor chunks = cursor_take(&file, children_size);
    if (file.overrun) return FAIL(error, "cut_short|it is cut short");
    Parser parser = {.scene = scene};
    bool ok = read_chunks(&parser, chunks, error) && index_nodes(&parser, error);
    ARRAY_FREE(parser.hidden_layers);
    return ok;
}

void vox_scene_free(VoxScene *scene) {
    ARRAY_FREE(scene->models);
    ARRAY_FREE(scene->nodes);
    ARRAY_FREE(scene->children);
}

const VoxNode *vox_scene_node(const VoxScene *scene, int32_t id) {
    if (id >= 0 && (size_t)id < scene->nodes.count && scene->nodes.items[id].id == id)
        return &scene->nodes.items[id];
    return bsearch(&id, scene->nodes.items, scene->nodes.count, sizeof(VoxNode), compare_ids);
}

const VoxNode *vox_scene_child(const VoxScene *scene, const VoxNode *node, uint32_t index) {
    return vox_scene_node(scene, scene->children.items[node->first_child + index]);
}
