#include "content/schema.h"

#include <string.h>
#include <unistr.h>

#include "base/hash.h"
#include "content/schema_rows.h"

#define BLOCK(member) AT(Block, member)

const char *const SOUND_NAMES[SOUND_COUNT] = {"stone", "wood",  "earth", "grass", "gravel", "sand",
                                              "snow",  "plant", "glass", "metal", "water",  "lava"};
const char *const TOOL_NAMES[TOOL_COUNT] = {"hand", "pickaxe", "axe", "shovel", "hoe"};
const char *const BODY_PART_NAMES[BODY_PARTS] = {"head", "chest", "legs", "feet"};
static const char *const PASS_NAMES[PASS_COUNT] = {"opaque", "cutout", "plant", "translucent"};
static const char *const OPTICS_NAMES[] = {"clear", "shades", "holds", "opaque"};
static const char *const USE_NAMES[USE_COUNT] = {"none",  "station", "bed",
                                                 "chest", "furnace", "lost_box"};
static const char *const GEAR_NAMES[GEAR_COUNT] = {"jetpack", "suit",   "drive",      "solar",
                                                   "boots",   "shield", "rebreather", "amulet"};
static const char *const WORLD_NAMES[] = {"system", "planet", "flat"};

static const SchemaField BLOCK_FIELDS[] = {
    {"name", BLOCK(name), GIVEN_NEVER, TEXT},
    {"title", BLOCK(title), GIVEN_NEVER, TEXT},
    {"note", BLOCK(item.note), GIVEN_ALWAYS, TEXT},
    {"shape", BLOCK(shape), GIVEN_NEVER, NUMBER(SHAPE_CUBE, SHAPE_COUNT - 1, 0)},
    {"draw", BLOCK(pass), GIVEN_IN_BLOCK, CHOICE(PASS_NAMES)},
    {"optics", BLOCK(optics), GIVEN_IN_BLOCK, CHOICE(OPTICS_NAMES)},
    {"properties", BLOCK(properties.declaration), GIVEN_NEVER, TEXT},
    {"tint", BLOCK(tint), GIVEN_ALWAYS, COLOUR(0xffffff)},
    {"frame_time", BLOCK(frame_ticks), GIVEN_ALWAYS, SECONDS(3600, 0)},
    {"sound", BLOCK(sound), GIVEN_NEVER, CHOICE(SOUND_NAMES)},
    {"own_sound", BLOCK(own_sound), GIVEN_NEVER, TEXT},
    {"unbreakable", BLOCK(unbreakable), GIVEN_IN_BLOCK, FLAG},
    {"passable", BLOCK(passable), GIVEN_IN_BLOCK, FLAG},
    {"falls", BLOCK(falls), GIVEN_IN_BLOCK, FLAG},
    {"pillar", BLOCK(pillar), GIVEN_IN_BLOCK, FLAG},
    {"foliage", BLOCK(foliage), GIVEN_IN_BLOCK, FLAG},
    {"fronted", BLOCK(fronted), GIVEN_NEVER, FLAG},
    {"lid", BLOCK(lid), GIVEN_IN_BLOCK, FLAG},
    {"omit_defaults", BLOCK(omit_defaults), GIVEN_IN_BLOCK, FLAG},
    {"doubled", BLOCK(doubled), GIVEN_IN_BLOCK, STATE},
    {"stacks", BLOCK(stacks), GIVEN_IN_BLOCK, FLAG},
    {"submerged_in", BLOCK(submerged_in), GIVEN_IN_BLOCK, STATE},
    {"scripted", BLOCK(scripted), GIVEN_NEVER, FLAG},
    {"missing", BLOCK(missing), GIVEN_NEVER, FLAG},

    {"delay", BLOCK(liquid.delay), GIVEN_IN_BLOCK, NUMBER(1, 600, 5)},
    {"thinning", BLOCK(liquid.thinning), GIVEN_IN_BLOCK, NUMBER(1, LIQUID_THINNEST, 1)},
    {"renews", BLOCK(liquid.renews), GIVEN_IN_BLOCK, FLAG},
    {"hardens_to", BLOCK(liquid.hardens_to), GIVEN_IN_BLOCK, STATE},
    {"fog_color", BLOCK(liquid.fog_colour), GIVEN_IN_BLOCK, COLOUR(0)},
    {"fog_distance", BLOCK(liquid.fog_distance), GIVEN_IN_BLOCK, NUMBER(1, 1000, 32)},

    {"hardness", BLOCK(rules.hardness), GIVEN_IN_BLOCK, SECONDS(3600, 0)},
    {"dug_with", BLOCK(rules.dug_with), GIVEN_IN_BLOCK, CHOICE(TOOL_NAMES)},
    {"tier", BLOCK(rules.tier), GIVEN_IN_BLOCK, NUMBER(0, 100, 0)},
    {"burns", BLOCK(rules.burns), GIVEN_IN_BLOCK, NUMBER(0, FULL_HEALTH, 0)},
    {"use", BLOCK(rules.use), GIVEN_IN_BLOCK, CHOICE(USE_NAMES)},
    {"slots", BLOCK(rules.slots), GIVEN_IN_BLOCK, NUMBER(0, 36, 0)},
    {"tills_to", BLOCK(rules.tills_to), GIVEN_IN_BLOCK, STATE},
    {"grows_on", BLOCK(rules.grows_on), GIVEN_IN_BLOCK, ITEM},
    {"timer", BLOCK(rules.timer), GIVEN_IN_BLOCK, SECONDS(1000000, 0)},

    {"tool", BLOCK(item.tool), GIVEN_IN_ITEM, CHOICE(TOOL_NAMES)},
    {"tier", BLOCK(item.tier), GIVEN_IN_ITEM, NUMBER(0, 100, 1)},
    {"speed", BLOCK(item.speed), GIVEN_IN_ITEM, NUMBER(1, 1000, 2)},
    {"uses", BLOCK(item.uses), GIVEN_IN_ITEM, NUMBER(0, 1000000, 0)},
    {"heals", BLOCK(item.heals), GIVEN_IN_ITEM, NUMBER(0, FULL_HEALTH, 0)},
    {"food", BLOCK(item.food), GIVEN_IN_ITEM, NUMBER(0, FULL_FOOD, 0)},
    {"damage", BLOCK(item.damage), GIVEN_IN_ITEM, NUMBER(0, 1000, 0)},
    {"armor", BLOCK(item.armour), GIVEN_IN_ITEM, NUMBER(0, FULL_ARMOUR, 0)},
    {"worn_on", BLOCK(item.worn_on), GIVEN_IN_ITEM, CHOICE(BODY_PART_NAMES)},
    {"shoots", BLOCK(item.shoots), GIVEN_IN_ITEM, ITEM},
    {"draw_time", BLOCK(item.draw_ticks), GIVEN_IN_ITEM, SECONDS(10, 1)},
    {"shot_speed", BLOCK(item.shot_speed), GIVEN_IN_ITEM, NUMBER(1, 100, 45)},
    {"shot_damage", BLOCK(item.shot_damage), GIVEN_IN_ITEM, NUMBER(0, 1000, 0)},
    {"heat", BLOCK(item.heat), GIVEN_ALWAYS, SECONDS(3600, 0)},
    {"for_creatures", BLOCK(item.for_creatures), GIVEN_IN_ITEM, FLAG},
    {"thrust", BLOCK(item.thrust), GIVEN_IN_ITEM, SECONDS(3600, 0)},
    {"gear", BLOCK(item.gear), GIVEN_IN_ITEM, SET(GEAR_NAMES, 0)},
    {"places", BLOCK(item.places), GIVEN_IN_ITEM, STATE},
    {"becomes", BLOCK(item.becomes), GIVEN_IN_ITEM, ITEM},
    {"counts_as", BLOCK(item.counts_as), GIVEN_ALWAYS, ITEM},
};

static const SchemaField GUISE_FIELDS[] = {
    {"top", AT(Guise, textures[TEXTURE_TOP]), GIVEN_NEVER, TEXTURE},
    {"side", AT(Guise, textures[TEXTURE_SIDE]), GIVEN_NEVER, TEXTURE},
    {"bottom", AT(Guise, textures[TEXTURE_BOTTOM]), GIVEN_NEVER, TEXTURE},
    {"front", AT(Guise, textures[TEXTURE_FRONT]), GIVEN_NEVER, TEXTURE},
    {"light", AT(Guise, light), GIVEN_NEVER, NUMBER(0, LIGHT_MAX, 0)},
    {"boxes", AT(Guise, box_count), GIVEN_NEVER, NUMBER(0, SHAPE_MAX_PARTS, 0)},
    {"drops_other", AT(Guise, drops_other), GIVEN_NEVER, FLAG},
    {"drops", AT(Guise, drop_count), GIVEN_NEVER, NUMBER(0, MAX_DROPS, 0)},
};

#define CORNER(member) "boxes", AT(Part, member), GIVEN_NEVER, NUMBER(0, SIXTEENTHS, 0)

static const SchemaField BOX_FIELDS[] = {{CORNER(low[0])},  {CORNER(low[1])},  {CORNER(low[2])},
                                         {CORNER(high[0])}, {CORNER(high[1])}, {CORNER(high[2])}};

static const SchemaField DROP_FIELDS[] = {
    {"drops", AT(Loot, item), GIVEN_NEVER, REQUIRED_ITEM},
    {"count", AT(Loot, least), GIVEN_NEVER, NUMBER(0, STACK_LIMIT, 1)},
    {"count", AT(Loot, most), GIVEN_NEVER, NUMBER(0, STACK_LIMIT, 1)},
    {"chance", AT(Loot, chance), GIVEN_NEVER, NUMBER(0, CERTAIN, CERTAIN)},
};

#define NEEDED_ITEM(n) "needs", AT(Recipe, needs[n].item), GIVEN_NEVER, ITEM
#define NEEDED_COUNT(n) "needs", AT(Recipe, needs[n].count), GIVEN_NEVER, NUMBER(0, STACK_LIMIT, 0)

_Static_assert(MAX_NEEDS == 6, "each need has its two rows");

static const SchemaField RECIPE_FIELDS[] = {
    {"makes", AT(Recipe, makes.item), GIVEN_ALWAYS, REQUIRED_ITEM},
    {"count", AT(Recipe, makes.count), GIVEN_ALWAYS, NUMBER(1, STACK_LIMIT, 1)},
    {"at", AT(Recipe, station), GIVEN_ALWAYS, ITEM},
    {"seconds", AT(Recipe, ticks), GIVEN_ALWAYS, SECONDS(3600, 6)},
    {"from_generator", AT(Recipe, generators.from), GIVEN_ALWAYS, NUMBER(1, MAX_GENERATOR, 1)},
    {"to_generator", AT(Recipe, generators.to), GIVEN_ALWAYS,
     NUMBER(1, MAX_GENERATOR, MAX_GENERATOR)},
    {"needs", AT(Recipe, need_count), GIVEN_NEVER, NUMBER(1, MAX_NEEDS, 0)},
    {NEEDED_ITEM(0)},
    {NEEDED_COUNT(0)},
    {NEEDED_ITEM(1)},
    {NEEDED_COUNT(1)},
    {NEEDED_ITEM(2)},
    {NEEDED_COUNT(2)},
    {NEEDED_ITEM(3)},
    {NEEDED_COUNT(3)},
    {NEEDED_ITEM(4)},
    {NEEDED_COUNT(4)},
    {NEEDED_ITEM(5)},
    {NEEDED_COUNT(5)},
};

static const SchemaField GOAL_FIELDS[] = {
    {"item", AT(Goal, item), GIVEN_ALWAYS, REQUIRED_ITEM},
    {"title", AT(Goal, title), GIVEN_ALWAYS, REQUIRED_TEXT},
    {"advice", AT(Goal, advice), GIVEN_ALWAYS, TEXT},
    {"from_generator", AT(Goal, generators.from), GIVEN_ALWAYS, NUMBER(1, MAX_GENERATOR, 1)},
    {"to_generator", AT(Goal, generators.to), GIVEN_ALWAYS,
     NUMBER(1, MAX_GENERATOR, MAX_GENERATOR)},
    {"worlds", AT(Goal, worlds), GIVEN_ALWAYS, SET(WORLD_NAMES, IN_SYSTEM | IN_PLANET | IN_FLAT)},
};

static const SchemaField COMMAND_FIELDS[] = {
    {"name", AT(ScriptCommand, name), GIVEN_ALWAYS, REQUIRED_TEXT},
    {"usage", AT(ScriptCommand, usage), GIVEN_ALWAYS, TEXT},
    {"summary", AT(ScriptCommand, summary), GIVEN_ALWAYS, REQUIRED_TEXT},
    {"fair", AT(ScriptCommand, fair), GIVEN_ALWAYS, FLAG},
    {"role", AT(ScriptCommand, role), GIVEN_NEVER, NUMBER(0, 3, 0)},
};

const Schema BLOCK_SCHEMA = {BLOCK_FIELDS, COUNT_OF(BLOCK_FIELDS), sizeof(Block)};
const Schema GUISE_SCHEMA = {GUISE_FIELDS, COUNT_OF(GUISE_FIELDS), sizeof(Guise)};
const Schema BOX_SCHEMA = {BOX_FIELDS, COUNT_OF(BOX_FIELDS), sizeof(Part)};
const Schema DROP_SCHEMA = {DROP_FIELDS, COUNT_OF(DROP_FIELDS), sizeof(Loot)};
const Schema RECIPE_SCHEMA = {RECIPE_FIELDS, COUNT_OF(RECIPE_FIELDS), sizeof(Recipe)};
const Schema GOAL_SCHEMA = {GOAL_FIELDS, COUNT_OF(GOAL_FIELDS), sizeof(Goal)};
const Schema COMMAND_SCHEMA = {COMMAND_FIELDS, COUNT_OF(COMMAND_FIELDS), sizeof(ScriptCommand)};

bool schema_allows(const SchemaField *field, int value, Error *error) {
    return (value >= field->least && value <= field->most) ||
           FAIL(error, "definition_bad_number|%s must be from %d to %d", field->name, field->least,
                field->most);
}

// A field is a bool, a State, or of the size of an int.
typedef union Value {
    uint8_t small;
    uint16_t medium;
    int large;
} Value;

int schema_get(const SchemaField *field, const void *record) {
    Value value = {0};
    memcpy(&value, (const char *)record + field->offset, field->size);
    return field->size == 1 ? value.small : field->size == 2 ? value.medium : value.large;
}

void schema_set(const SchemaField *field, void *record, int value) {
    Value sized = field->size == 1   ? (Value){.small = (uint8_t)value}
                  : field->size == 2 ? (Value){.medium = (uint16_t)value}
                                     : (Value){.large = value};
    memcpy((char *)record + field->offset, &sized, field->size);
}

void schema_clear(const Schema *schema, void *record) {
    memset(record, 0, schema->size);
    EACH_FIELD (field, schema) {
        if (field->kind != FIELD_TEXT) schema_set(field, record, field->least);
    }
}

bool schema_copy(const Schema *schema, void *to, const void *from, Error *error) {
    memset(to, 0, schema->size);
    EACH_FIELD (field, schema) {
        size_t size = field->size;
        if (field->kind == FIELD_TEXT) {
            size = strnlen(schema_text(field, from), size);
            if (size == field->size ||
                u8_check((const uint8_t *)schema_text(field, from), size) != NULL)
                return FAIL(error, "definition_bad_text|%s must be UTF-8 text of at most %zu bytes",
                            field->name, field->size - 1);
        } else if (!schema_allows(field, schema_get(field, from), error)) {
            return false;
        }
        memcpy((char *)to + field->offset, (const char *)from + field->offset, size);
    }
    return true;
}

uint64_t schema_hash(const Schema *schema) {
    uint64_t hash = 0;
    EACH_FIELD (field, schema) {
        hash =
            hash_point(hash ^ hash_text(field->name), (int)field->kind, field->least, field->most);
    }
    return hash;
}
