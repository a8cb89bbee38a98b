#include "content/state_text.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "content/shape.h"

static const char *const BOOLEANS[] = {"false", "true"};

static Property property(const char *name, const char *value) {
    Property made = {.name = name};
    text_append(made.value, sizeof made.value, "%s", value);
    return made;
}

static int compare_properties(const void *a, const void *b) {
    return strcmp(((const Property *)a)->name, ((const Property *)b)->name);
}

int state_properties(const Content *content, State state, Property properties[MAX_PROPERTIES]) {
    const StateInfo *info = content_state(content, state);
    const ShapeInfo *shape = shape_info(info->block->shape);
    int count = 0;
    if (info->stance != STANCE_NATURAL) {
        properties[count++] = property("up", DIRECTION_NAMES[orientation_up(info->stance)]);
    }
    if (block_freedom(info->block, info->variant) == FREEDOM_FACING) {
        properties[count++] = property("facing", DIRECTION_NAMES[orientation_facing(info->stance)]);
    }
    for (int bit = 0; bit < SHAPE_MAX_FLAGS && shape->flags[bit] != NULL; bit++) {
        properties[count++] = property(shape->flags[bit], BOOLEANS[info->variant >> bit & 1]);
    }
    if (info->block->shape == SHAPE_BED && state_is_half(info))
        properties[count++] = property("head", BOOLEANS[half_is_second(info)]);
    if (info->block->shape == SHAPE_PAINT || info->block->shape == SHAPE_LIQUID) {
        bool paint = info->block->shape == SHAPE_PAINT;
        Property *number = &properties[count++];
        *number = property(paint ? "color" : "level", "");
        text_append(number->value, sizeof number->value, "%0*x", paint ? 3 : 1, info->variant);
    }
    const OwnProperties *own = &info->block->properties;
    for (int i = 0; i < own->count; i++) {
        if (info->block->omit_defaults && property_rank(&own->items[i], info->combination) == 0)
            continue;
        properties[count].name = own->items[i].name;
        property_value(own, i, info->combination, properties[count++].value);
    }
    qsort(properties, (size_t)count, sizeof *properties, compare_properties);
    return count;
}

void state_to_text(const Content *content, State state, char text[STATE_TEXT_SIZE]) {
    Property properties[MAX_PROPERTIES];
    int count = state_properties(content, state, properties);
    snprintf(text, STATE_TEXT_SIZE, "%s", content_block(content, state)->name);
    for (int i = 0; i < count; i++) {
        text_append(text, STATE_TEXT_SIZE, "%c%s=%s%s", i == 0 ? '[' : ',', properties[i].name,
                    properties[i].value, i == count - 1 ? "]" : "");
    }
}

enum { UNSAID = -1 };

typedef struct Wish {
    const Block *block;
    int up, facing; // Directions, or UNSAID
    int variant, named_variant;
    int combination;
    unsigned named_own;
    bool forgiving; // of a property that cannot be had
} Wish;

static bool read_colour(const char *value, int *colour, Error *error) {
    if (strlen(value) != 3 || strspn(value, "0123456789abcdefABCDEF") != 3) {
        return FAIL(error, "bad_colour|color must be three hex digits, such as f80, not '%.20s'",
                    value);
    }
    *colour = (int)strtol(value, NULL, 16);
    return true;
}

static bool refuse_property(const Content *content, const Block *block, const char *name,
                            Error *error) {
    Property properties[MAX_PROPERTIES];
    int count =
        state_properties(content, (State)(block->first_state + block->state_count - 1), properties);
    error_set(error, "unknown_property|%s{block} has no property '%.20s'", block->name, name);
    if (count > 0) error_append(error, "properties_are|; it has %s", properties[0].name);
    for (int i = 1; i < count; i++) error_append(error, ", %s", properties[i].name);
    return false;
}

static bool read_property(const Content *content, Wish *wish, const char *name, const char *value,
                          Error *error) {
    Shape kind = wish->block->shape;
    const ShapeInfo *shape = shape_info(kind);
    if (text_same(name, "up") && shape->freedom != FREEDOM_NONE) {
        return parse_choice(value, "up", DIRECTION_NAMES, DIRECTION_COUNT, &wish->up, error);
    }
    if (text_same(name, "facing") && block_freedom(wish->block, VARIANT_FACED) == FREEDOM_FACING) {
        if (block_may_face(wish->block)) wish->variant = max_int(wish->variant, VARIANT_FACED);
        return parse_choice(value, "facing", DIRECTION_NAMES, DIRECTION_COUNT, &wish->facing,
                            error);
    }
    if (text_same(name, "head") && kind == SHAPE_BED) {
        int head = 0;
        if (!parse_choice(value, name, BOOLEANS, 2, &head, error)) return false;
        wish->variant = head ? VARIANT_HEAD : VARIANT_FACED;
        wish->named_variant = ~0;
        return true;
    }
    if (text_same(name, "color") && kind == SHAPE_PAINT) {
        wish->named_variant = ~0;
        return read_colour(value, &wish->variant, error);
    }
    if (text_same(name, "level") && kind == SHAPE_LIQUID) {
        wish->named_variant = ~0;
        return parse_int(value, "level", 0, LIQUID_FALLING, &wish->variant, error);
    }
    for (int bit = 0; bit < SHAPE_MAX_FLAGS && shape->flags[bit] != NULL; bit++) {
        int on = 0;
        if (!text_same(name, shape->flags[bit])) continue;
        if (!parse_choice(value, name, BOOLEANS, 2, &on, error)) return false;
        wish->variant = (wish->variant & ~(1 << bit)) | on << bit;
        wish->named_variant |= 1 << bit;
        return true;
    }
    int own = properties_find(&wish->block->properties, name);
    if (own >= 0) {
        wish->named_own |= 1U << own;
        return property_set(&wish->block->properties, own, value, &wish->combination, error);
    }
    return refuse_property(content, wish->block, name, error);
}

// `list` is what follows the '['; it is cut up.
static bool read_properties(const Content *content, Wish *wish, char *list, Error *error) {
    if (!text_ends_with(list, "]"))
        return FAIL(error, "state_not_closed|the state of %s{block} must end with ']'",
                    wish->block->name);
    list[strlen(list) - 1] = '\0';
    char *rest = NULL;
    for (char *name = strtok_r(list, ", ", &rest); name != NULL;
         name = strtok_r(NULL, ", ", &rest)) {
        char *equals = strchr(name, '=');
        if (equals == NULL)
            return FAIL(error, "bad_property|a property is written name=value, not '%.20s'", name);
        *equals = '\0';
        if (!read_property(content, wish, name, equals + 1, error) && !wish->forgiving)
            return false;
    }
    if (wish->up != UNSAID && wish->facing != UNSAID &&
        direction_axis((Direction)wish->up) == direction_axis((Direction)wish->facing)) {
        return FAIL(error, "same_axis|facing and up must be on different axes");
    }
    return true;
}

static int stance_in(const Wish *wish, Region region) {
    if (wish->up == UNSAID && block_freedom(wish->block, wish->variant) != FREEDOM_FACING)
        return STANCE_NATURAL;
    Direction up = wish->up != UNSAID ? (Direction)wish->up : region;
    if (wish->facing == UNSAID) return orientation_upright(up);
    Direction facing = (Direction)wish->facing;
    // What was said outranks what was left to the region.
    if (direction_axis(facing) == direction_axis(up))
        up = orientation_facing(orientation_upright(facing));
    return orientation_make(up, facing);
}

static State state_wished(const Content *content, const Wish *wish, int stance) {
    return state_with_combination(
        content_state(content, block_state(wish->block, stance, wish->variant)), wish->combination);
}

StateChoice state_choice_of(State state) {
    return (StateChoice){{state, state, state, state, state, state}, true, true, ~0, ~0U};
}

static bool read_text(const Content *content, const char *text, bool forgiving, StateChoice *choice,
                      Error *error) {
    char copy[STATE_TEXT_SIZE];
    if (strlen(text) >= sizeof copy)
        return FAIL(error, "block_too_long|'%.40s...' is too long for a block", text);
    snprintf(copy, sizeof copy, "%s", text);
    char *bracket = strchr(copy, '[');
    if (bracket != NULL) *bracket = '\0';
    Wish wish = {content_find_block(content, copy, error), UNSAID, UNSAID, .forgiving = forgiving};
    if (wish.block == NULL) return false;
    wish.variant = content_state(content, block_plain_state(wish.block))->variant;
    if (bracket != NULL && !read_properties(content, &wish, bracket + 1, error)) return false;
    *choice = (StateChoice){
        {0}, wish.up != UNSAID, wish.facing != UNSAID, wish.named_variant, wish.named_own};
    EACH_DIRECTION (region) {
        choice->in_region[region] = state_wished(content, &wish, stance_in(&wish, region));
    }
    return true;
}

bool state_from_text(const Content *content, const char *text, StateChoice *choice, Error *error) {
    if (!read_text(content, text, false, choice, error)) return false;
    const Block *block = content_block(content, choice->in_region[PLUS_Y]);
    return block->shape != SHAPE_ITEM ||
           FAIL(error, "cannot_place|%s{block} cannot be placed", block->name);
}

// The bits of a state's variant that another shape has too, as that one numbers them.
static int carried_variant(const StateInfo *old, const Block *block, int otherwise) {
    Shape shape = block->shape;
    if (block_may_face(old->block) || block_may_face(block))
        return block_may_face(block) && old->block->shape == shape && old->variant != 0
                   ? old->variant
                   : otherwise;
    if (old->block->shape == shape) return old->variant;
    const char *const *from = shape_info(old->block->shape)->flags;
    const char *const *to = shape_info(shape)->flags;
    for (int bit = 0; bit < SHAPE_MAX_FLAGS && to[bit] != NULL; bit++) {
        for (int i = 0; i < SHAPE_MAX_FLAGS && from[i] != NULL; i++) {
            if (strcmp(from[i], to[bit]) == 0) otherwise |= (old->variant >> i & 1) << bit;
        }
    }
    return otherwise;
}

// That of `named`, with the values of another state for those of its own properties that are not
// `kept`.
static int carried_combination(const StateInfo *old, const StateInfo *named, unsigned kept) {
    const OwnProperties *to = &named->block->properties;
    int combination = named->combination;
    for (int i = 0; i < to->count; i++) {
        int from = properties_find(&old->block->properties, to->items[i].name);
        if (from < 0 || (kept >> i & 1) != 0) continue;
        char value[PROPERTY_WORD_SIZE];
        Error lacks_it;
        property_value(&old->block->properties, from, old->combination, value);
        property_set(to, i, value, &combination, &lacks_it);
    }
    return combination;
}

State state_replacing(const Content *content, const StateChoice *choice, State old, Region owner) {
    const StateInfo *named = content_state(content, choice->in_region[owner]);
    const StateInfo *was = content_state(content, old);
    Orientation stance = state_orientation(named, owner);
    Wish wish = {named->block, choice->names_up ? (int)orientation_up(stance) : UNSAID,
                 choice->names_facing ? (int)orientation_facing(stance) : UNSAID,
                 (named->variant & choice->named_variant) |
                     (carried_variant(was, named->block, named->variant) & ~choice->named_variant),
                 .combination = carried_combination(was, named, choice->named_own)};
    if (was->stance == STANCE_NATURAL || named->block->plain_cube)
        return state_wished(content, &wish, named->stance);
    Direction up = orientation_up(was->stance);
    Direction facing = orientation_facing(was->stance);
    bool faced = block_freedom(was->block, was->variant) == FREEDOM_FACING;
    // Stairs say which way is up even where a slab would leave that to the region.
    if (wish.up == UNSAID && !(faced && up == owner) &&
        (wish.facing == UNSAID || direction_axis((Direction)wish.facing) != direction_axis(up)))
        wish.up = (int)up;
    if (wish.facing == UNSAID && faced &&
        block_freedom(wish.block, wish.variant) == FREEDOM_FACING &&
        (wish.up == UNSAID || direction_axis((Direction)wish.up) != direction_axis(facing)))
        wish.facing = (int)facing;
    return state_wished(content, &wish, stance_in(&wish, owner));
}

State item_of(const Content *content, State state) {
    const Block *block = content_block(content, state);
    return block->shape == SHAPE_PAINT ? state : block_plain_state(block);
}

bool state_matches(const Content *content, const StateChoice *choice, State state) {
    const StateInfo *named = content_state(content, choice->in_region[PLUS_Y]);
    const StateInfo *info = content_state(content, state);
    if (info->block != named->block) return false;
    if (info->block->shape == SHAPE_PAINT) return info->variant == named->variant;
    for (int i = 0; i < info->block->properties.count; i++) {
        const OwnProperty *own = &info->block->properties.items[i];
        if ((choice->named_own >> i & 1) != 0 &&
            property_rank(own, info->combination) != property_rank(own, named->combination))
            return false;
    }
    return true;
}

bool item_from_text(const Content *content, const char *text, State *item, Error *error) {
    StateChoice choice;
    if (!read_text(content, text, false, &choice, error)) return false;
    *item = item_of(content, choice.in_region[PLUS_Y]);
    return *item != STATE_AIR || FAIL(error, "air_not_item|air is not an item");
}

bool state_from_stored_text(const Content *content, const char *text, StateChoice *choice,
                            Error *error) {
    return read_text(content, text, strncmp(text, "base:", 5) != 0, choice, error);
}
