#include "formats/minecraft.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "content/shape.h"
#include "formats/colour.h"
#include "formats/names.h"

static const char *const COMPASS[DIRECTION_COUNT] = {"up",   "down",  "east",
                                                     "west", "south", "north"};

// The text after "key=" among the properties, or "".
static const char *value_of(const char *text, const char *key) {
    size_t length = strlen(key);
    for (const char *at = strchr(text, '['); at != NULL; at = strchr(at + 1, ',')) {
        if (strncmp(at + 1, key, length) == 0 && at[length + 1] == '=') return at + length + 2;
    }
    return "";
}

static bool says(const char *text, const char *key, const char *value) {
    const char *found = value_of(text, key);
    return strcspn(found, ",]") == strlen(value) && strncmp(found, value, strlen(value)) == 0;
}

static Direction facing_of(const char *text) {
    for (Direction direction = PLUS_X; direction < MINUS_Z; direction++) {
        if (says(text, "facing", COMPASS[direction])) return direction;
    }
    return MINUS_Z;
}

static int door_variant(const char *text) {
    return (says(text, "open", "true") ? VARIANT_OPEN : 0) |
           (says(text, "half", "upper") ? VARIANT_UPPER : 0) |
           (says(text, "hinge", "right") ? VARIANT_MIRRORED : 0);
}

static State apply_properties(const StateInfo *info, State state, const char *text) {
    const Block *block = info->block;
    bool high =
        says(text, "half", "top") || says(text, "type", "top") || says(text, "hanging", "true");
    Direction up = high ? MINUS_Y : PLUS_Y;
    Direction facing = facing_of(text);
    if (block_may_face(block) && value_of(text, "facing")[0] != '\0')
        return block_state(block, orientation_make(PLUS_Y, facing),
                           block->shape == SHAPE_BED && says(text, "part", "head") ? VARIANT_HEAD
                                                                                   : VARIANT_FACED);
    switch (block->shape) {
    case SHAPE_CUBE:
        if (block->pillar && says(text, "axis", "x")) return state_with_up(block, PLUS_X);
        return block->pillar && says(text, "axis", "z") ? state_with_up(block, PLUS_Z) : state;
    case SHAPE_LIQUID:
        return state_with_variant(
            info, (int)clamp((double)strtol(value_of(text, "level"), NULL, 10), 0, LIQUID_FALLING));
    case SHAPE_SLAB:
        return says(text, "type", "double") && block->doubled != STATE_AIR
                   ? block->doubled
                   : state_with_up(block, up);
    case SHAPE_LANTERN: return state_with_up(block, up);
    case SHAPE_STAIRS:
    case SHAPE_LADDER: return block_state(block, orientation_make(up, facing), 0);
    case SHAPE_DOOR:
        return block_state(block, orientation_make(PLUS_Y, facing), door_variant(text));
    case SHAPE_GATE:
        return block_state(block, orientation_make(PLUS_Y, facing),
                           door_variant(text) & VARIANT_OPEN);
    case SHAPE_TRAPDOOR:
        // Theirs faces away from its hinge.
        return block_state(block, orientation_make(up, direction_opposite(facing)),
                           door_variant(text) & VARIANT_OPEN);
    case SHAPE_TORCH:
        return info->variant == VARIANT_WALL
                   ? block_state(block, orientation_make(PLUS_Y, facing), VARIANT_WALL)
                   : state;
    default: return state;
    }
}

bool minecraft_material(const Content *content, const char *text, ModelMaterial *material,
                        Error *error) {
    int length = (int)strcspn(text, "[");
    bool has_namespace = memchr(text, ':', (size_t)length) != NULL;
    char *key = text_format("%s%.*s", has_namespace ? "" : "minecraft:", length, text);
    bool ok = named_material(content, GAME_MINECRAFT, text, key, material, error);
    free(key);
    if (!ok) return false;
    material->state =
        apply_properties(content_state(content, material->state), material->state, text);
    return true;
}

// The first name that the pack gives this block, or NULL.
static const char *own_name(const Content *content, const StateInfo *info) {
    State state = STATE_AIR;
    const char *name = NULL;
    for (size_t i = 0; (name = foreign_nth(content, GAME_MINECRAFT, i, &state)) != NULL; i++) {
        const StateInfo *other = content_state(content, state);
        if (other->block == info->block &&
            (info->block->shape != SHAPE_TORCH || other->variant == info->variant))
            break;
    }
    return name;
}

// Among the names that the pack reads as paint.
static const char *nearest_name(const Content *content, uint32_t colour) {
    const char *nearest = "minecraft:stone";
    int least = INT_MAX;
    State state = STATE_AIR;
    const char *name = NULL;
    for (size_t i = 0; (name = foreign_nth(content, GAME_MINECRAFT, i, &state)) != NULL; i++) {
        const StateInfo *info = content_state(content, state);
        if (info->block->shape != SHAPE_PAINT) continue;
        int distance = colour_distance(colour, paint_colour(info->variant));
        if (distance >= least) continue;
        least = distance;
        nearest = name;
    }
    return nearest;
}

static char *with_properties(const char *name, const StateInfo *info) {
    Orientation orientation = state_orientation(info, PLUS_Y);
    Direction up = orientation_up(orientation);
    Direction facing = orientation_facing(orientation);
    if (direction_axis(facing) == 1) {
        // Nothing of theirs faces up or down. For stairs this stance fills the same space.
        Direction level = direction_opposite(up);
        if (info->block->shape == SHAPE_STAIRS) up = direction_opposite(facing);
        facing = level;
    }
    const char *half = up == MINUS_Y ? "top" : "bottom";
    const char *open = (info->variant & VARIANT_OPEN) != 0 ? "true" : "false";
    if (block_may_face(info->block) && info->variant != 0)
        return text_format("%s[facing=%s%s]", name, COMPASS[facing],
                           info->block->fronted            ? ""
                           : info->variant == VARIANT_HEAD ? ",part=head"
                                                           : ",part=foot");
    switch (info->block->shape) {
    case SHAPE_CUBE:
        if (info->block->pillar) return text_format("%s[axis=%c]", name, "xyz"[direction_axis(up)]);
        // Other leaves would wither.
        return text_format("%s%s", name, info->block->foliage ? "[persistent=true]" : "");
    case SHAPE_LIQUID: return text_format("%s[level=%d]", name, info->variant);
    case SHAPE_SLAB: return text_format("%s[type=%s]", name, half);
    case SHAPE_LANTERN:
        return text_format("%s[hanging=%s]", name, up == MINUS_Y ? "true" : "false");
    case SHAPE_STAIRS: return text_format("%s[facing=%s,half=%s]", name, COMPASS[facing], half);
    case SHAPE_DOOR:
        return text_format("%s[facing=%s,half=%s,hinge=%s,open=%s]", name, COMPASS[facing],
                           (info->variant & VARIANT_UPPER) != 0 ? "upper" : "lower",
                           (info->variant & VARIANT_MIRRORED) != 0 ? "right" : "left", open);
    case SHAPE_GATE: return text_format("%s[facing=%s,open=%s]", name, COMPASS[facing], open);
    case SHAPE_TRAPDOOR:
        return text_format("%s[facing=%s,half=%s,open=%s]", name,
                           COMPASS[direction_opposite(facing)], half, open);
    case SHAPE_TORCH:
        return info->variant == VARIANT_WALL ? text_format("%s[facing=%s]", name, COMPASS[facing])
                                             : memory_copy_text(name);
    case SHAPE_LADDER: return text_format("%s[facing=%s]", name, COMPASS[facing]);
    default: return memory_copy_text(name);
    }
}

char *minecraft_text(const Content *content, const ModelMaterial *material) {
    if (material->name != NULL && material->game == GAME_MINECRAFT)
        return memory_copy_text(material->name);
    const StateInfo *info = content_state(content, material->state);
    const char *name = material_is_plain(content, material) ? NULL : own_name(content, info);
    return name != NULL
               ? with_properties(name, info)
               : memory_copy_text(nearest_name(content, material_colour(content, material)));
}

char *minecraft_linked_text(const char *name, unsigned links) {
    static const Direction alphabetical[] = {PLUS_X, MINUS_Z, PLUS_Z, MINUS_X};
    char list[64] = "";
    for (size_t i = 0; i < COUNT_OF(alphabetical); i++) {
        text_append(list, sizeof list, "%s%s=%s", i > 0 ? "," : "", COMPASS[alphabetical[i]],
                    (links >> alphabetical[i] & 1) != 0 ? "true" : "false");
    }
    return text_format("%s[%s]", name, list);
}
