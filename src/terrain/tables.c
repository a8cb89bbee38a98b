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

static StateChoice read_choice(Reader *reader, const char *text, const char *key) {
    StateChoice choice = state_choice_of(STATE_AIR);
    // Each unknown name is compared with every block's, to suggest one.
    if (reader->failed) return choice;
    Error cause;
    if (text == NULL || text[0] == '\0') {
        cause = notice_of("field_not_block|must name a block");
    } else if (state_from_text(reader->content, text, &choice, &cause)) {
        return choice;
    }
    refuse(reader, key, &cause);
    return choice;
}

static State read_state(Reader *reader, json_t *object, const char *key) {
    return read_choice(reader, text_at(object, key), key).in_region[PLUS_Y];
}

static State read_state_or(Reader *reader, json_t *object, const char *key, State otherwise) {
    return json_object_get(object, key) != NULL ? read_state(reader, object, key) : otherwise;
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
    biome->start = json_is_true(json_object_get(json, "start"));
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

// What hangs is upside down, unless it is alike on all sides.
static void read_turned(Reader *reader, json_t *json, const char *key, bool hangs,
                        State states[DIRECTION_COUNT]) {
    StateChoice choice = read_choice(reader, text_at(json, key), key);
    EACH_DIRECTION (region) {
        states[region] = choice.in_region[region];
        const StateInfo *info = content_state(reader->content, states[region]);
        if (!hangs || info->block->plain_cube) continue;
        State turned = block_state(info->block, orientation_upright(direction_opposite(region)),
                                   info->variant);
        states[region] =
            state_with_combination(content_state(reader->content, turned), info->combination);
    }
}

static void read_growths(Reader *reader, json_t *list_owner, const char *key, bool hang,
                         Growths *growths) {
    growths->count = read_count(reader, list_owner, key, 0, MAX_GROWTHS);
    for (int i = 0; i < growths->count; i++) {
        json_t *json = entry(list_owner, key, i);
        Growth *growth = &growths->kinds[i];
        read_turned(reader, json, "block", hang, growth->stem);
        read_turned(reader, json, json_object_get(json, "tip") != NULL ? "tip" : "block", hang,
                    growth->tip);
        growth->shortest = (int)read_optional(reader, json, "shortest", 1, GROWTH_MAX_HEIGHT, 1);
        growth->tallest = (int)read_optional(reader, json, "tallest", growth->shortest,
                                             GROWTH_MAX_HEIGHT, growth->shortest);
        growth->spread = (int)read_optional(reader, json, "spread", 0, GROWTH_MAX_SPREAD, 0);
        growth->submerged =
            content_block(reader->content, growth->stem[0])->submerged_in != STATE_AIR;
        growth->chance = read_number(reader, json, "chance", 0, 1);
    }
}

static void read_seabed(Reader *reader, json_t *json, Seabed *bed) {
    bed->shallowest = read_optional(reader, json, "shallowest", 0, 100, 0);
    bed->deepest = read_optional(reader, json, "deepest", bed->shallowest, 100, 100);
    bed->ground = read_state_or(reader, json, "ground", STATE_AIR);
    bed->reef_count = read_count(reader, json, "reef", 0, MAX_REEF_BLOCKS);
    for (int i = 0; i < bed->reef_count; i++)
        bed->reef[i] = read_choice(reader, json_string_value(entry(json, "reef", i)), "reef")
                           .in_region[PLUS_Y];
    read_growths(reader, json, "plants", false, &bed->plants);
}

static void read_cavern(Reader *reader, json_t *json, CavernKind *kind) {
    kind->lining = read_state(reader, json, "lining");
    kind->floor = read_state_or(reader, json, "floor", kind->lining);
    kind->flecks = read_state_or(reader, json, "flecks", kind->lining);
    kind->lake = read_state_or(reader, json, "lake", STATE_AIR);
    kind->lake_chance =
        kind->lake == STATE_AIR ? 0 : read_optional(reader, json, "lake_chance", 0, 1, 1);
    kind->pillars = read_optional(reader, json, "pillars", 0, 1, 0);
    read_growths(reader, json, "standing", false, &kind->standing);
    read_growths(reader, json, "hanging", true, &kind->hanging);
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
                      .ravines = read_optional(reader, json, "ravines", 0, 1, 0),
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
    tables->seabed_count = read_count(&reader, json, "seabeds", 0, MAX_SEABEDS);
    for (int i = 0; i < tables->seabed_count; i++)
        read_seabed(&reader, entry(json, "seabeds", i), &tables->seabeds[i]);
    tables->cavern_count = read_count(&reader, json, "caverns", 0, MAX_CAVERNS);
    for (int i = 0; i < tables->cavern_count; i++)
        read_cavern(&reader, entry(json, "caverns", i), &tables->caverns[i]);
    return !reader.failed;
}
