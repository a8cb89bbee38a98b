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
    return FAIL(error, "vox_too_deep|its scene is nested deeper than the limit of %d",
                MODEL_MAX_NESTING);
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
    if (node == NULL)
        return FAIL(error, "vox_lacks_node|it is damaged: a node of its scene is missing");
    Measure *own = &measures[node - scene->nodes.items];
    if (own->height > 0) return true;
    if (own->entered)
        return FAIL(error, "vox_loop|its scene graph has a loop through node %d", node->id);
    if (depth > MODEL_MAX_NESTING) return refuse_nesting(error);
    own->entered = true;
    Measure sum = {.instances = 1, .height = 1};
    if (node->is_shape) {
        if (node->model >= scene->models.count)
            return FAIL(error, "vox_lacks_model_number|it is damaged: model %u is missing",
                        node->model);
        sum.cells = capped(vox_model_count(&scene->models.items[node->model]), MODEL_MAX_CELLS);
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
        return FAIL(error, "vox_too_many_instances|it has more than the limit of %d instances",
                    MODEL_MAX_INSTANCES);
    if (whole.reach > MODEL_MAX_SIDE)
        return FAIL(error, "vox_too_far|it moves a model further than the limit of %d cells",
                    MODEL_MAX_SIDE);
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

typedef struct Placing {
    Model *model;
    const VoxScene *scene;
    size_t cells, done; // in the whole scene, and met so far
    Box box;            // of the models
    Progress progress;
    Error *error;
} Placing;

typedef bool Visit(Placing *placing, const VoxModel *source, const VoxTransform *transform);

static Cell place_cell(const VoxModel *source, const VoxTransform *transform, Cell at) {
    Cell placed;
    for (int row = 0; row < 3; row++) {
        // It is a cell's centre that turns, so cell n is mirrored to -1 - n.
        int axis = transform->axes[row];
        int from_pivot = at.axis[axis] - source->size.axis[axis] / 2;
        placed.axis[row] =
            transform->shift[row] + (transform->signs[row] > 0 ? from_pivot : -1 - from_pivot);
    }
    return cell_at(placed.x, placed.z, -1 - placed.y);
}

static bool bound_model(Placing *placing, const VoxModel *source, const VoxTransform *transform) {
    if (source->cells.left == 0) return true;
    Cell last = cell_sub(source->size, cell_at(1, 1, 1));
    placing->cells += vox_model_count(source);
    placing->box =
        box_join(placing->box, box_between(place_cell(source, transform, cell_at(0, 0, 0)),
                                           place_cell(source, transform, last)));
    return true;
}

static bool place_model(Placing *placing, const VoxModel *source, const VoxTransform *transform) {
    for (Cursor rest = source->cells; rest.left > 0;) {
        const uint8_t *at = NULL;
        for (size_t count = cursor_take_some(&rest, &at) / 4; count > 0; count--, at += 4) {
            if (at[0] >= source->size.x || at[1] >= source->size.y || at[2] >= source->size.z)
                return FAIL(placing->error,
                            "vox_bad_cells|it is damaged: one of its XYZI chunks is wrong");
            if (!progress_count(placing->progress, placing->done++, placing->cells, placing->error))
                return false;
            if (at[3] == 0) continue;
            Cell cell = place_cell(source, transform, cell_at(at[0], at[1], at[2]));
            ARRAY_PUSH(placing->model->cells, (ModelCell){cell, at[3]});
        }
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): check_graph bounds the depth
static bool visit_node(Placing *placing, const VoxNode *node, const VoxTransform *parent,
                       Visit *visit) {
    if (node->hidden) return true;
    VoxTransform transform = compose(parent, &node->transform);
    bool ok =
        !node->is_shape || visit(placing, &placing->scene->models.items[node->model], &transform);
    for (uint32_t i = 0; i < node->child_count && ok; i++)
        ok = visit_node(placing, vox_scene_child(placing->scene, node, i), &transform, visit);
    return ok;
}

static bool place_scene(Placing *placing) {
    // Without a graph, the other models are frames of an animation.
    static const VoxNode first_model = {.is_shape = true, .transform = VOX_IDENTITY};
    const VoxScene *scene = placing->scene;
    const VoxNode *root = scene->nodes.count > 0 ? vox_scene_node(scene, 0) : &first_model;
    const VoxTransform *none = &first_model.transform;
    return (root == &first_model || check_graph(scene, root, placing->error)) &&
           visit_node(placing, root, none, bound_model) &&
           model_check_count(placing->cells, placing->error) &&
           model_check_box(placing->box, placing->error) &&
           model_reserve(placing->model, placing->cells, placing->error) &&
           visit_node(placing, root, none, place_model);
}

bool vox_read(Model *model, const Reading *reading, Error *error) {
    const Block *paint = paint_block(reading->content, error);
    if (paint == NULL) return false;
    VoxScene scene;
    Placing placing = {model, &scene, 0, 0, box_empty(), reading->progress, error};
    bool ok = vox_scene_read(&scene, reading->file, error) && place_scene(&placing);
    for (int i = 0; i < VOX_COLOURS; i++)
        ARRAY_PUSH(model->materials, colour_material(paint, scene.colours[i]));
    vox_scene_free(&scene);
    return ok;
}
