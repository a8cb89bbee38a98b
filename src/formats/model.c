#include "formats/model.h"

#include "base/headroom.h"
#include "formats/cells.h"
#include "formats/codecs.h"
#include "formats/colour.h"

Model *model_create(void) { return NEW(Model); }

void model_destroy(Model *model) {
    if (model == NULL) return;
    for (size_t i = 0; i < model->materials.count; i++) free(model->materials.items[i].name);
    ARRAY_FREE(model->materials);
    ARRAY_FREE(model->cells);
    free(model->of_states);
    free(model);
}

bool model_check_count(uint64_t cells, Error *error) {
    return cells <= MODEL_MAX_CELLS ||
           FAIL(error,
                "model_too_many_cells|the model has more than the limit of %d occupied cells",
                MODEL_MAX_CELLS);
}

bool model_reserve(Model *model, uint64_t cells, Error *error) {
    return model_check_count(model->cells.count + cells, error) &&
           ARRAY_TRY_RESERVE(model->cells, cells, error);
}

bool model_check_box(Box box, Error *error) {
    for (int axis = 0; axis < 3 && !box_is_empty(box); axis++) {
        if ((int64_t)box.high.axis[axis] - box.low.axis[axis] >= MODEL_MAX_SIDE)
            return FAIL(error, "model_too_wide|the model is over the limit of %d cells a side",
                        MODEL_MAX_SIDE);
    }
    return true;
}

bool model_add_material(Model *model, ModelMaterial material, uint32_t *number, Error *error) {
    if (model->materials.count == MODEL_MAX_MATERIALS) {
        free(material.name);
        return FAIL(error,
                    "model_too_many_kinds|the model has more than the limit of %d kinds of block",
                    MODEL_MAX_MATERIALS);
    }
    *number = (uint32_t)model->materials.count;
    ARRAY_PUSH(model->materials, material);
    return true;
}

bool model_add(Model *model, Cell cell, State state, Error *error) {
    if (state == STATE_AIR) return true;
    if (!model_reserve(model, 1, error)) return false;
    if (model->of_states == NULL) model->of_states = NEW_ARRAY(uint32_t, UINT16_MAX + 1);
    uint32_t *known = &model->of_states[state];
    if (*known == 0) {
        if (!model_add_material(model, (ModelMaterial){.state = state}, known, error)) return false;
        ++*known;
    }
    ARRAY_PUSH(model->cells, (ModelCell){cell, *known - 1});
    return true;
}

static bool move_to_origin(Model *model, Error *error) {
    ModelCell *cells = model->cells.items;
    Box box = box_of_cell(cells[0].cell);
    for (size_t i = 1; i < model->cells.count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            box.low.axis[axis] = min_int(box.low.axis[axis], cells[i].cell.axis[axis]);
            box.high.axis[axis] = max_int(box.high.axis[axis], cells[i].cell.axis[axis]);
        }
    }
    if (!model_check_box(box, error)) return false;
    model->size = box_size(box);
    for (size_t i = 0; i < model->cells.count; i++)
        cells[i].cell = cell_sub(cells[i].cell, box.low);
    return true;
}

bool model_finish(Model *model, Progress progress, Error *error) {
    free(model->of_states);
    model->of_states = NULL;
    if (model->cells.count == 0) return true;
    if (!move_to_origin(model, error) || !cells_sort(&model->cells, progress, error)) return false;
    ModelCell *cells = model->cells.items;
    size_t kept = 0;
    for (size_t i = 0; i < model->cells.count; i++) {
        if (i + 1 < model->cells.count && cell_equal(cells[i].cell, cells[i + 1].cell)) continue;
        model->materials.items[cells[i].material].count++;
        cells[kept++] = cells[i];
    }
    model->cells.count = kept;
    return true;
}

size_t model_exposed_faces(const Model *model) {
    size_t touching = 0;
    for (int axis = 0; axis < 3; axis++) {
        size_t cursor = 0;
        for (size_t i = 0; i < model->cells.count; i++) {
            Cell next = cell_step(model_cell(model, i), direction_along(axis, false));
            touching += cells_seek(&model->cells, &cursor, next) != NULL;
        }
    }
    return DIRECTION_COUNT * model->cells.count - 2 * touching;
}

void model_report_paint(const Model *model, ModelReport *report) {
    for (size_t i = 0; i < model->materials.count; i++) {
        const ModelMaterial *material = &model->materials.items[i];
        report->nearest_colours +=
            material->is_colour && material->count > 0 &&
            paint_colour(paint_nearest(material->colour)) != material->colour;
    }
}
