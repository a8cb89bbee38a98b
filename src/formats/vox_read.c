// Flattens a .vox scene into cells. The graph is measured first, each node once, so that a small
// file that would multiply into too much is refused before any of it is made.
#include "formats/codecs.h"
#include "formats/colour.h"
#include "formats/vox_scene.h"

// Of a node and all that shows under it.
typedef struct Measure {
    uint32_t cells, instances; // held at one over their limits
    uint32_t reach;            // the most that translations add up to along an axis; held too
    uint16_t height;           // 0 until it is measured
    bool entered;
} Measure;

static uint32_t capped(uint64_t value, uint32_t limit) {
    return value > limit ? limit + 1 : (uint32_t)value;
}

static bool refuse_nesting(Error *error) {
    return FAIL(error, "its scene is nested deeper than the limit of %d", MODEL_MAX_NESTING);
}

static uint64_t own_reach(const VoxNode *node) {
    uint64_t reach = 0;
    for (int axis = 0; axis < 3; axis++) {
        uint64_t shift = (uint64_t)llabs(node->transform.shift[axis]);
        if (shift > reach) reach = shift;
    }
    return reach;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static bool measure(const VoxScene *scene, const VoxNode *node, Measure *measures, int depth,
                    Error *error) {
    if (node == NULL) return FAIL(error, "it is damaged: a node of its scene is missing");
    Measure *own = &measures[node - scene->nodes.items];
    if (own->height > 0) return true;
    if (own->entered) return FAIL(error, "its scene graph has a loop through node %d", node->id);
    if (depth > MODEL_MAX_NESTING) return refuse_nesting(error);
    own->entered = true;
    Measure sum = {.instances = 1, .height = 1};
    if (node->is_shape) {
        if (node->model >= scene->models.count)
            return FAIL(error, "it is damaged: model %u is missing", node->model);
        sum.cells = capped(scene->models.items[node->model].count, MODEL_MAX_CELLS);
    }
    for (uint32_t i = 0; i < node->child_count; i++) {
        const VoxNode *child = vox_scene_child(scene, node, i);
        if (!measure(scene, child, measures, depth + 1, error)) return false;
        const Measure *part = &measures[child - scene->nodes.items];
        sum.cells = capped(sum.cells + part->cells, MODEL_MAX_CELLS);
        sum.instances = capped(sum.instances + part->instances, MODEL_MAX_INSTANCES);
        if (part->reach > sum.reach) sum.reach = part->reach;
        if (part->height >= sum.height) sum.height = (uint16_t)(part->height + 1);
    }
    sum.reach = capped(sum.reach + own_reach(node), MODEL_MAX_SIDE);
    *own = node->hidden ? (Measure){.instances = 1, .height = sum.height} : sum;
    return sum.height <= MODEL_MAX_NESTING || refuse_nesting(error);
}

static bool check_graph(const VoxScene *scene, const VoxNode *root, Error *error) {
    Measure *measures = NEW_ARRAY(Measure, scene->nodes.count);
    bool ok = measure(scene, root, measures, 1, error);
    Measure whole = ok ? measures[root - scene->nodes.items] : (Measure){0};
    free(measures);
    if (whole.instances > MODEL_MAX_INSTANCES)
        return FAIL(error, "it has more than the limit of %d instances", MODEL_MAX_INSTANCES);
    if (whole.reach > MODEL_MAX_SIDE)
        return FAIL(error, "it moves a model further than the limit of %d cells", MODEL_MAX_SIDE);
    return ok && model_check_count(whole.cells, error);
}

static VoxTransform compose(const VoxTransform *parent, const VoxTransform *local) {
    VoxTransform both;
    for (int row = 0; row < 3; row++) {
        int from = parent->axes[row];
        both.axes[row] = local->axes[from];
        both.signs[row] = (int16_t)(parent->signs[row] * local->signs[from]);
        both.shift[row] = parent->signs[row] * local->shift[from] + parent->shift[row];
    }
    return both;
}

static void place_model(Model *model, const VoxModel *source, const VoxTransform *transform) {
    for (const uint8_t *at = source->cells; at < source->cells + 4 * source->count; at += 4) {
        if (at[3] == 0) continue;
        Cell placed;
        for (int row = 0; row < 3; row++) {
            // It is a cell's centre that turns, so cell n is mirrored to -1 - n.
            int axis = transform->axes[row];
            int from_pivot = at[axis] - source->size.axis[axis] / 2;
            placed.axis[row] =
                transform->shift[row] + (transform->signs[row] > 0 ? from_pivot : -1 - from_pivot);
        }
        ARRAY_PUSH(model->cells, (ModelCell){cell_at(placed.x, placed.z, -1 - placed.y), at[3]});
    }
}

// NOLINTNEXTLINE(misc-no-recursion): check_graph bounds the depth
static void place_node(Model *model, const VoxScene *scene, const VoxNode *node,
                       const VoxTransform *parent) {
    if (node->hidden) return;
    VoxTransform transform = compose(parent, &node->transform);
    if (node->is_shape) place_model(model, &scene->models.items[node->model], &transform);
    for (uint32_t i = 0; i < node->child_count; i++)
        place_node(model, scene, vox_scene_child(scene, node, i), &transform);
}

static bool place_scene(Model *model, const VoxScene *scene, Error *error) {
    if (scene->nodes.count == 0) {
        // The other models are frames of an animation.
        if (!model_check_count(scene->models.items[0].count, error)) return false;
        place_model(model, &scene->models.items[0], &VOX_IDENTITY);
        return true;
    }
    const VoxNode *root = vox_scene_node(scene, 0);
    if (!check_graph(scene, root, error)) return false;
    place_node(model, scene, root, &VOX_IDENTITY);
    return true;
}

bool vox_read(Model *model, Cursor file, const Content *content, Error *error) {
    const Block *paint = paint_block(content, error);
    if (paint == NULL) return false;
    VoxScene scene;
    bool ok = vox_scene_read(&scene, file, error) && place_scene(model, &scene, error);
    for (int i = 0; i < VOX_COLOURS; i++)
        ARRAY_PUSH(model->materials, colour_material(paint, scene.colours[i]));
    vox_scene_free(&scene);
    return ok;
}
