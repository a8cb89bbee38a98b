#include "content/checks.h"

#include "base/memory.h"

bool record_check_names(const Content *content, const Schema *schema, const void *record,
                        Error *error) {
    EACH_FIELD (field, schema) {
        int value = field->kind != FIELD_TEXT ? schema_get(field, record) : 0;
        if ((field->kind == FIELD_STATE && !content_is_placeable(content, value)) ||
            (field->kind == FIELD_ITEM && !content_is_item(content, value)))
            return FAIL(error, "definition_bad_name|%s names nothing of the right kind",
                        field->name);
    }
    return true;
}

bool record_copy_checked(const Content *content, const Schema *schema, void *to, const void *from,
                         Error *error) {
    return schema_copy(schema, to, from, error) && record_check_names(content, schema, to, error);
}

// What the mesher, light and containers rely on.
static bool fields_agree(const Block *block, Error *error) {
    bool cube = block->shape == SHAPE_CUBE || block->shape == SHAPE_PAINT;
    bool opaque = cube && block->pass == PASS_OPAQUE;
    if (opaque != (block->optics == OPTICS_OPAQUE))
        return FAIL(error,
                    "definition_bad_optics|opaque cubes, and no other blocks, have opaque optics");
    if ((cube && block->pass == PASS_PLANTS) || (block->shape == SHAPE_PAINT && !opaque))
        return FAIL(error, "definition_bad_pass|that shape cannot be drawn that way");
    if (block->rules.use >= USE_CHEST &&
        (block->falls || (block->shape != SHAPE_CUBE && block->shape != SHAPE_BOXES)))
        return FAIL(error, "definition_bad_container|a block that holds items must be a cube or "
                           "boxes, and must not fall");
    if (block->rules.slots > 0 && block->rules.use != USE_CHEST)
        return FAIL(error, "definition_bad_slots|only a chest has slots");
    if (block->fronted && (block->shape != SHAPE_CUBE || !opaque))
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "front");
    if (block->lid && block->shape != SHAPE_CUBE)
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "lid");
    if (block->passable && block->shape != SHAPE_BOXES)
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "passable");
    if (block->stacks && block->shape != SHAPE_PLANT)
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "stacks");
    if (block->submerged_in != STATE_AIR && block->shape != SHAPE_PLANT && !block->passable)
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "submerged_in");
    if (block->properties.count > 0 &&
        (block->shape == SHAPE_PAINT || block->shape == SHAPE_LIQUID || block->shape == SHAPE_ITEM))
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "properties");
    return true;
}

static bool copy_boxes(Guise *to, const Guise *from, Shape shape, Error *error) {
    if (to->box_count > 0 && shape != SHAPE_BOXES && shape != SHAPE_PLANT)
        return FAIL(error, "definition_bad_shape|that shape cannot have %s", "boxes");
    bool have_volume = to->box_count > 0 || shape != SHAPE_BOXES;
    for (int i = 0; i < to->box_count; i++) {
        Part *box = &to->boxes[i];
        if (!schema_copy(&BOX_SCHEMA, box, &from->boxes[i], error)) return false;
        box->link = PART_ALWAYS;
        for (int axis = 0; axis < 3; axis++) have_volume &= box->low[axis] < box->high[axis];
    }
    return have_volume || FAIL(error, "definition_bad_box|boxes must list at least one box, each "
                                      "from its least corner to its greatest");
}

bool loot_copy_checked(Loot *to, const Loot *from, Error *error) {
    return schema_copy(&DROP_SCHEMA, to, from, error) &&
           (to->least <= to->most ||
            FAIL(error, "definition_bad_count|count must give the least before the most"));
}

static bool copy_guise(Guise *to, const Guise *from, Shape shape, size_t texture_count,
                       Error *error) {
    if (!schema_copy(&GUISE_SCHEMA, to, from, error)) return false;
    EACH_FIELD (field, &GUISE_SCHEMA) {
        if (field->kind == FIELD_TEXTURE && (size_t)schema_get(field, to) >= texture_count)
            return FAIL(error, "definition_bad_name|%s names nothing of the right kind",
                        field->name);
    }
    for (int i = 0; i < to->drop_count; i++) {
        if (!loot_copy_checked(&to->drops[i], &from->drops[i], error)) return false;
    }
    return copy_boxes(to, from, shape, error);
}

bool block_copy_checked(Block *to, const Block *from, size_t texture_count, Error *error) {
    if (!schema_copy(&BLOCK_SCHEMA, to, from, error) || !properties_parse(&to->properties, error) ||
        !fields_agree(to, error))
        return false;
    to->guises = NEW_ARRAY(Guise, (size_t)to->properties.combinations);
    for (int i = 0; i < to->properties.combinations; i++) {
        if (copy_guise(&to->guises[i], &from->guises[i], to->shape, texture_count, error)) continue;
        free(to->guises);
        return false;
    }
    return true;
}
