#include "terrain/tables.h"

#include <stdio.h>

#include "base/parse.h"
#include "content/state_text.h"

static const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "rock",  "deep_rock", "core",  "water", "lava",       "ice",        "snow",
    "beach", "seabed",    "scree", "reeds", "cave_floor", "cave_plant", "cave_glow"};

static const char *const FORM_NAMES[TREE_FORMS] = {"round", "slim",   "broad",  "cone",
                                                   "flat",  "column", "boulder"};

// Reading goes on after a fault, with harmless values; the first message is the one kept.
typedef struct Reader {
    const Content *content;
    Error *error;
    bool failed;
} Reader;

static void refuse(Reader *reader, const char *key, const Error *cause) {
    if (!reader->failed)
        error_set(reader->error, "planet_type|planet type: %s: %s", key, cause->message);
    reader->failed = true;
}

static const char *text_at(json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

static State read_state(Reader *reader, json_t *object, const char *key) {
    // Each unknown name is compared with every block's, to suggest one.
    if (reader->failed) return STATE_AIR;
    StateChoice choice = state_choice_of(STATE_AIR);
    Error cause = notice_of("field_not_block|must name a block");
    const char *text = text_at(object, key);
    if (text[0] == '\0' || !state_from_text(reader->content, text, &choice, &cause))
        refuse(reader, key, &cause);
    return choice.in_region[PLUS_Y];
}

static double read_number(Reader *reader, json_t *object, const char *key, double low,
                          double high) {
    json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (json_is_number(value) && number >= low && number <= high) return number;
    Error cause;
    error_set(&cause, "field_out_of_range|must be a number from %g to %g", low, high);
    refuse(reader, key, &cause);
    return low;
}

static double read_optional(Reader *reader, json_t *object, const char *key, double low,
                            double high, double otherwise) {
    return json_object_get(object, key) != NULL ? read_number(reader, object, key, low, high)
                                                : otherwise;
}

// The length of the list under `key`; a missing one is empty.
static int read_count(Reader *reader, json_t *object, const char *key, int least, int most) {
    size_t count = json_array_size(json_object_get(object, key));
    if (count >= (size_t)least && count <= (size_t)most) return (int)count;
    Error cause;
    error_set(&cause, "field_bad_list|must be a list of %d to %d entries", least, most);
    refuse(reader, key, &cause);
    return 0;
}

static json_t *entry(json_t *object, const char *key, int index) {
    return json_array_get(json_object_get(object, key), (size_t)index);
}

static void read_tree(Reader *reader, json_t *json, TreeKind *tree) {
    int form = 0;
    Error cause;
    if (!parse_choice(text_at(json, "form"), "a tree's form", FORM_NAMES, TREE_FORMS, &form,
                      &cause)) {
        refuse(reader, "trees", &cause);
    }
    tree->form = (TreeForm)form;
    tree->trunk = read_state(reader, json, "trunk");
    tree->leaves = read_state(reader, json, "leaves");
    tree->shortest = (int)read_number(reader, json, "shortest", 1, TREE_MAX_TRUNK);
    tree->tallest = (int)read_number(reader, json, "tallest", tree->shortest, TREE_MAX_TRUNK);
    tree->chance = read_optional(reader, json, "chance", 0, 1, 0);
}

static void read_biome(Reader *reader, json_t *json, Biome *biome) {
    biome->temperature = read_number(reader, json, "temperature", -2, 2);
    biome->humidity = read_number(reader, json, "humidity", -2, 2);
    biome->top = read_state(reader, json, "top");
    biome->soil = read_state(reader, json, "soil");
    biome->subsoil = read_state(reader, json, "subsoil");
    biome->frozen = json_is_true(json_object_get(json, "frozen"));
    biome->tree_count = read_count(reader, json, "trees", 0, MAX_GROWTHS);
    for (int i = 0; i < biome->tree_count; i++)
        read_tree(reader, entry(json, "trees", i), &biome->trees[i]);
    biome->plant_count = read_count(reader, json, "plants", 0, MAX_GROWTHS);
    for (int i = 0; i < biome->plant_count; i++) {
        json_t *plant = entry(json, "plants", i);
        biome->plants[i].block = read_state(reader, plant, "block");
        biome->plants[i].chance = read_number(reader, plant, "chance", 0, 1);
        biome->plants[i].patches = json_is_true(json_object_get(plant, "patches"));
    }
}

static void read_ore(Reader *reader, json_t *json, Ore *ore) {
    ore->block = read_state(reader, json, "block");
    ore->chance = read_number(reader, json, "chance", 0, 1);
    ore->radius = read_number(reader, json, "radius", 1, ORE_MAX_RADIUS);
    ore->shallowest = read_number(reader, json, "shallowest", -1e5, 1e5);
    ore->deepest = read_number(reader, json, "deepest", ore->shallowest, 1e5);
}

static void read_traits(Reader *reader, json_t *json, Traits *traits) {
    static const char *const roles[] = {"planet", "rare_planet", "moon", "first_moon"};
    *traits = (Traits){
        .gravity = read_optional(reader, json, "gravity", 0.1, 1.1, 1),
        .warmth = read_optional(reader, json, "warmth", -10, 10, 0),
        .air = read_optional(reader, json, "air", 0, 1, 1),
        .clouds = read_optional(reader, json, "clouds", 0, 1, 0),
        .sky_colour = (uint32_t)read_optional(reader, json, "sky_color", 0, 0xffffff, 0x4a8ce8),
        .haze_colour = (uint32_t)read_optional(reader, json, "haze_color", 0, 0xffffff, 0xbcd8f5)};
    Error cause = notice_of("field_missing|must be given");
    snprintf(traits->name, sizeof traits->name, "%s", text_at(json, "name"));
    if (traits->name[0] == '\0') refuse(reader, "name", &cause);
    for (int i = read_count(reader, json, "roles", 0, (int)COUNT_OF(roles)); i-- > 0;) {
        const char *text = json_string_value(entry(json, "roles", i));
        int role = 0;
        if (!parse_choice(text != NULL ? text : "", "a role", roles, (int)COUNT_OF(roles), &role,
                          &cause))
            refuse(reader, "roles", &cause);
        traits->roles |= 1U << role;
    }
}

static Landform read_landform(Reader *reader, json_t *json) {
    return (Landform){.flood = read_optional(reader, json, "flood", -1, 1, 0),
                      .mountains = read_optional(reader, json, "mountains", -1, 1, 0),
                      .rivers = read_optional(reader, json, "rivers", 0, 1, 0),
                      .craters = read_optional(reader, json, "craters", 0, 1, 0),
                      .dunes = read_optional(reader, json, "dunes", 0, 1, 0),
                      .volcanoes = read_optional(reader, json, "volcanoes", 0, 1, 0),
                      .snow_line = read_optional(reader, json, "snow_line", 0.2, 9, 9),
                      .icing = read_optional(reader, json, "icing", 0, 2, 0)};
}

bool terrain_tree_read(TreeKind *tree, json_t *json, const Content *content, Error *error) {
    Reader reader = {content, error, false};
    read_tree(&reader, json, tree);
    return !reader.failed;
}

int terrain_type_count(json_t *json) {
    return (int)fmin((double)json_array_size(json_object_get(json, "types")), MAX_PLANET_TYPES);
}

bool terrain_tables_read(TerrainTables *tables, json_t *json, int type, const Content *content,
                         Error *error) {
    Reader reader = {content, error, false};
    json = entry(json, "types", type);
    read_traits(&reader, json, &tables->traits);
    tables->form = read_landform(&reader, json_object_get(json, "land"));
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        tables->materials[i] =
            read_state(&reader, json_object_get(json, "materials"), MATERIAL_NAMES[i]);
    }
    tables->biome_count = read_count(&reader, json, "biomes", 1, MAX_BIOMES);
    for (int i = 0; i < tables->biome_count; i++)
        read_biome(&reader, entry(json, "biomes", i), &tables->biomes[i]);
    tables->ore_count = read_count(&reader, json, "ores", 0, MAX_ORES);
    for (int i = 0; i < tables->ore_count; i++)
        read_ore(&reader, entry(json, "ores", i), &tables->ores[i]);
    return !reader.failed;
}
