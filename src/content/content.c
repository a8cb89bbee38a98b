#include "content/content.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/spelling.h"
#include "base/text.h"
#include "content/checks.h"
#include "content/creature_model.h"
#include "content/shape.h"

// The mesher numbers the looks of each kind of block in 13 bits or more, with room for these.
enum { MAX_STATES = 16384, MAX_BLOCKS = 1000 };

static int stance_count(Freedom freedom) {
    static const int counts[] = {[FREEDOM_NONE] = 1,
                                 [FREEDOM_UP] = 1 + DIRECTION_COUNT,
                                 [FREEDOM_FACING] = ORIENTATION_COUNT};
    return counts[freedom];
}

static uint8_t nth_stance(Freedom freedom, int n) {
    if (freedom == FREEDOM_FACING) return (uint8_t)n;
    return n == 0 ? STANCE_NATURAL : orientation_upright((Direction)(n - 1));
}

// All variants but the first have as many stances.
static int states_before(const Block *block, int variant) {
    return variant == 0 ? 0
                        : stance_count(block_freedom(block, 0)) +
                              (variant - 1) * stance_count(block_freedom(block, 1));
}

State block_state(const Block *block, int stance, int variant) {
    Freedom freedom = block_freedom(block, variant);
    int n = 0;
    if (stance != STANCE_NATURAL && freedom != FREEDOM_NONE) {
        n = freedom == FREEDOM_FACING ? stance : 1 + (int)orientation_up((Orientation)stance);
    }
    assert(variant >= 0 && variant < block_variants(block));
    return (State)(block->first_state + states_before(block, variant) + n);
}

State block_plain_state(const Block *block) {
    return block_state(block, STANCE_NATURAL, block->shape == SHAPE_PAINT ? PAINT_WHITE : 0);
}

static int states_a_guise(const Block *block) {
    return states_before(block, block_variants(block));
}

static State state_like(const StateInfo *info, int variant, int combination) {
    assert(combination >= 0 && combination < info->block->properties.combinations);
    return (State)(block_state(info->block, info->stance, variant) +
                   combination * states_a_guise(info->block));
}

State state_with_variant(const StateInfo *info, int variant) {
    return state_like(info, variant, info->combination);
}

State state_with_combination(const StateInfo *info, int combination) {
    return state_like(info, info->variant, combination);
}

static void describe_states(Content *content, Block *block) {
    block->plain_cube = block->shape == SHAPE_CUBE && !block->fronted;
    int variant = 0;
    for (int i = 0; i < block->state_count; i++) {
        int n = i % states_a_guise(block);
        variant = n == 0 ? 0 : variant + (n == states_before(block, variant + 1));
        int combination = i / states_a_guise(block);
        const Guise *guise = &block->guises[combination];
        bool open = block->shape == SHAPE_TRAPDOOR && variant == VARIANT_OPEN;
        content->states.items[block->first_state + i] = (StateInfo){
            .block = block,
            .guise = guise,
            .variant = (uint16_t)variant,
            .combination = (uint8_t)combination,
            .stance = nth_stance(block_freedom(block, variant), n - states_before(block, variant)),
            .optics = (uint8_t)(open ? OPTICS_CLEAR : block->optics),
            .light = (uint8_t)guise->light,
            .solid = shape_info(block->shape)->solid && !block->passable &&
                     !(block->shape == SHAPE_GATE && variant == VARIANT_OPEN),
            .replaceable = block->shape == SHAPE_NONE || block->shape == SHAPE_LIQUID ||
                           block->shape == SHAPE_PLANT,
        };
        block->plain_cube &= guise->textures[TEXTURE_TOP] == guise->textures[TEXTURE_SIDE] &&
                             guise->textures[TEXTURE_TOP] == guise->textures[TEXTURE_BOTTOM];
    }
}

static const char *short_name(const Block *block) {
    return strncmp(block->name, "base:", 5) == 0 ? block->name + 5 : block->name;
}

// Whatever the letter case.
static MapKey name_key(const char *name) {
    uint64_t hash = 0;
    for (; *name != '\0'; name++) hash = hash_combine(hash, (unsigned char)*name | 0x20U);
    return (MapKey){(int32_t)(hash & INT32_MAX), (int32_t)(hash >> 33), 0, 0};
}

static const Block *find_exactly(const Content *content, const char *name) {
    const Block *block = map_get(&content->by_name, name_key(name));
    return block != NULL && (text_same(name, block->name) || text_same(name, short_name(block)))
               ? block
               : NULL;
}

void content_full_name(const Content *content, const char *name, char full[2 * NAME_SIZE]) {
    const char *colon = strchr(name, ':');
    const char *now = colon == NULL ? "base"
                                    : json_string_value(json_object_getn(
                                          content->former_names, name, (size_t)(colon - name)));
    snprintf(full, 2 * (size_t)NAME_SIZE, "%s%s%s", now != NULL ? now : "", now != NULL ? ":" : "",
             now != NULL && colon != NULL ? colon + 1 : name);
}

static const Block *find_block(const Content *content, const char *name) {
    const Block *block = find_exactly(content, name);
    if (block != NULL || strchr(name, ':') == NULL) return block;
    char renamed[2 * NAME_SIZE];
    content_full_name(content, name, renamed);
    return find_exactly(content, renamed);
}

const Block *content_named(const Content *content, const char *name) {
    const Block *block = find_block(content, name);
    return block != NULL && block->first_state != STATE_UNREADABLE ? block : NULL;
}

static bool is_known(const Content *content, int state) {
    return state >= 0 && (size_t)state < content->states.count &&
           content_block(content, (State)state)->first_state != STATE_UNREADABLE;
}

bool content_is_placeable(const Content *content, int state) {
    return is_known(content, state) && content_block(content, (State)state)->shape != SHAPE_ITEM;
}

bool content_is_item(const Content *content, int state) {
    if (!is_known(content, state)) return false;
    const Block *block = content_block(content, (State)state);
    return block->shape == SHAPE_PAINT || state == block_plain_state(block);
}

bool content_check_names(const Content *content, Error *error) {
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (!record_check_names(content, &BLOCK_SCHEMA, block, error)) return false;
        if (block->submerged_in != STATE_AIR &&
            content_block(content, block->submerged_in)->shape != SHAPE_LIQUID)
            return FAIL(error, "definition_bad_name|%s names nothing of the right kind",
                        "submerged_in");
        for (int n = 0; n < block->properties.combinations; n++) {
            for (int drop = 0; drop < block->guises[n].drop_count; drop++) {
                if (!record_check_names(content, &DROP_SCHEMA, &block->guises[n].drops[drop],
                                        error))
                    return false;
            }
        }
    }
    return true;
}

static int state_count_of(const Block *block) {
    return states_a_guise(block) * block->properties.combinations;
}

// Takes over its guises.
static void register_block(Content *content, const Block *block) {
    Block *added = memory_copy(block, sizeof *block);
    added->index = (int)content->blocks.count;
    added->first_state = (State)content->states.count;
    added->state_count = state_count_of(block);
    ARRAY_PUSH(content->blocks, added);
    map_put(&content->by_name, name_key(added->name), added);
    if (find_block(content, short_name(added)) == NULL)
        map_put(&content->by_name, name_key(short_name(added)), added);
    ARRAY_RESERVE(content->states, (size_t)added->state_count);
    content->states.count += (size_t)added->state_count;
    describe_states(content, added);
}

static bool has_room(const Content *content, const Block *block, Error *error) {
    if (find_block(content, block->name) != NULL)
        return FAIL(error, "defined_twice|the block %s is defined twice", block->name);
    return (content->blocks.count < MAX_BLOCKS &&
            content->states.count + (size_t)state_count_of(block) <= MAX_STATES) ||
           FAIL(error, "too_many_blocks|no room for %s: the limits are %d blocks and %d states",
                block->name, MAX_BLOCKS, MAX_STATES);
}

bool content_add_block(Content *content, const Block *block, Error *error) {
    Block copy;
    if (!block_copy_checked(&copy, block, content->textures.count, error)) return false;
    if (!has_room(content, &copy, error)) {
        free(copy.guises);
        return false;
    }
    register_block(content, &copy);
    return true;
}

bool content_change_block(Content *content, const Block *block, Error *error) {
    Block *old = content->blocks.items[find_block(content, block->name)->index];
    Block copy;
    if (old->shape != block->shape || old->fronted != block->fronted ||
        strcmp(old->properties.declaration, block->properties.declaration) != 0)
        return FAIL(error, "defined_twice|the block %s is defined twice", block->name);
    if (!block_copy_checked(&copy, block, content->textures.count, error)) return false;
    copy.index = old->index;
    copy.first_state = old->first_state;
    copy.state_count = old->state_count;
    copy.station = old->station;
    copy.watched = old->watched;
    free(old->guises);
    *old = copy;
    describe_states(content, old);
    return true;
}

bool content_add_recipe(Content *content, const Recipe *recipe, Error *error) {
    Recipe copy;
    if (!record_copy_checked(content, &RECIPE_SCHEMA, &copy, recipe, error)) return false;
    for (int i = 0; i < copy.need_count; i++) {
        if (copy.needs[i].item == STATE_AIR || copy.needs[i].count == 0)
            return FAIL(error, "definition_bad_name|%s names nothing of the right kind", "needs");
    }
    Block *station = content->blocks.items[content_block(content, copy.station)->index];
    if (station->shape == SHAPE_ITEM)
        return FAIL(error, "definition_bad_station|at must name a block");
    if (station->rules.use == USE_FURNACE && copy.need_count > 1)
        return FAIL(error, "definition_bad_smelting|a furnace takes one kind of item");
    if (content->recipes.count == MAX_RECIPES)
        return FAIL(error, "too_many_recipes|there are more than %d recipes", MAX_RECIPES);
    station->station = copy.station != STATE_AIR;
    ARRAY_PUSH(content->recipes, copy);
    return true;
}

void content_remove_recipe(Content *content, size_t index) {
    State at = content->recipes.items[index].station;
    Block *station = content->blocks.items[content_block(content, at)->index];
    ARRAY_REMOVE(content->recipes, index);
    station->station = false;
    for (size_t i = 0; at != STATE_AIR && i < content->recipes.count; i++)
        station->station |= content->recipes.items[i].station == at;
}

bool content_add_goal(Content *content, const Goal *goal, Error *error) {
    Goal copy;
    if (!record_copy_checked(content, &GOAL_SCHEMA, &copy, goal, error)) return false;
    if (content->goals.count == MAX_GOALS)
        return FAIL(error, "too_many_goals|there are more than %d goals", MAX_GOALS);
    ARRAY_PUSH(content->goals, copy);
    return true;
}

bool content_add_command(Content *content, const ScriptCommand *command, Error *error) {
    ScriptCommand copy;
    if (!record_copy_checked(content, &COMMAND_SCHEMA, &copy, command, error)) return false;
    if (copy.name[0] == '\0' || copy.name[strspn(copy.name, NAME_LETTERS ":")] != '\0')
        return FAIL(error,
                    "definition_bad_command|a command's name is of small letters, digits and _");
    if (content->commands.count == MAX_COMMANDS)
        return FAIL(error, "too_many_commands|there are more than %d commands", MAX_COMMANDS);
    ARRAY_PUSH(content->commands, copy);
    return true;
}

int content_add_texture(Content *content, const char *path) {
    for (size_t i = 0; i < content->textures.count; i++) {
        if (strcmp(content->textures.items[i], path) == 0) return (int)i;
    }
    ARRAY_PUSH(content->textures, memory_copy_text(path));
    return (int)content->textures.count - 1;
}

void content_add_file(Content *content, const char *path, const char *bytes, size_t size) {
    ARRAY_PUSH(content->files, (Asset){memory_copy_text(path), bytes, size});
}

const Asset *content_file(const Content *content, const char *path) {
    for (size_t i = content->files.count; i-- > 0;) {
        if (strcmp(content->files.items[i].path, path) == 0) return &content->files.items[i];
    }
    return asset_find(path);
}

// In place of a shape's name.
static const char FRONTED_CUBE[] = "fronted_cube";

// The shape and the properties are kept, as they are what gives a block its states.
static bool add_stand_in(Content *content, const char *name, const char *shape, Error *error) {
    Block block;
    schema_clear(&BLOCK_SCHEMA, &block);
    block.tint = 0xffffff;
    block.missing = true;
    block.rules.hardness = 60;
    block.liquid.fog_distance = 32;
    char word[NAME_SIZE];
    size_t length = strcspn(shape, " ");
    snprintf(word, sizeof word, "%.*s", (int)length, shape);
    block.fronted = strcmp(word, FRONTED_CUBE) == 0;
    if (block.fronted) snprintf(word, sizeof word, "cube");
    while (block.shape < SHAPE_ITEM && strcmp(shape_info(block.shape)->name, word) != 0)
        block.shape++;
    if (block.shape == SHAPE_CUBE || block.shape == SHAPE_PAINT) block.optics = OPTICS_OPAQUE;
    snprintf(block.name, NAME_SIZE, "%s", name);
    snprintf(block.title, NAME_SIZE, "%s", name);
    snprintf(block.properties.declaration, DECLARATION_SIZE, "%s",
             shape + length + (shape[length] == ' '));
    if (!properties_parse(&block.properties, error))
        block.properties = (OwnProperties){.combinations = 1};
    Guise guise = {.box_count = block.shape == SHAPE_BOXES,
                   .boxes = {{.high = {SIXTEENTHS, SIXTEENTHS, SIXTEENTHS}}}};
    for (int i = 0; i < TEXTURE_SLOTS; i++)
        guise.textures[i] = content_add_texture(content, MISSING_TEXTURE);
    block.guises = NEW_ARRAY(Guise, (size_t)block.properties.combinations);
    for (int i = 0; i < block.properties.combinations; i++) block.guises[i] = guise;
    bool ok = content_add_block(content, &block, error);
    free(block.guises);
    return ok;
}

bool content_add_missing(Content *content, json_t *shapes, Error *error) {
    for (void *at = json_object_iter(shapes); at != NULL; at = json_object_iter_next(shapes, at)) {
        const char *name = json_object_iter_key(at);
        const char *shape = json_string_value(json_object_iter_value(at));
        if (shape != NULL && strlen(name) < NAME_SIZE && find_block(content, name) == NULL &&
            !add_stand_in(content, name, shape, error))
            return false;
    }
    return true;
}

json_t *content_foreign_shapes(const Content *content) {
    json_t *shapes = json_object();
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (short_name(block) == block->name)
            json_object_set_new(
                shapes, block->name,
                json_sprintf(
                    "%s%s%s", block->fronted ? FRONTED_CUBE : shape_info(block->shape)->name,
                    block->properties.count > 0 ? " " : "", block->properties.declaration));
    }
    return shapes;
}

const Block *content_least_tool(const Content *content, const Block *block) {
    const Block *least = NULL;
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *tool = content->blocks.items[i];
        if (tool->item.tool == block->rules.dug_with &&
            tool->item.tier >= max_int(block->rules.tier, 1) &&
            (least == NULL || tool->item.tier < least->item.tier))
            least = tool;
    }
    return least;
}

Content *content_create(void) {
    Content *content = NEW(Content);
    static const char *const first[BUILT_IN_TEXTURES] = {
        "paint",       "crack_0",      "crack_1",       "crack_2",      "crack_3",
        "crack_4",     "crack_5",      "heart",         "bubble",       "food_mark",
        "armour_mark", "worn_on_head", "worn_on_chest", "worn_on_legs", "worn_on_feet"};
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        char path[NAME_SIZE];
        snprintf(path, sizeof path, "packs/base/textures/%s.png", first[i]);
        content_add_texture(content, path);
    }
    Block built_in[BUILT_IN_BLOCKS] = {
        {.name = "base:air", .title = "Air", .shape = SHAPE_NONE},
        {.name = "base:unreadable",
         .title = "Unreadable chunk",
         .shape = SHAPE_CUBE,
         .optics = OPTICS_OPAQUE,
         .tint = 0x803050,
         .unbreakable = true},
    };
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        built_in[i].properties.combinations = 1;
        built_in[i].guises = NEW(Guise);
        register_block(content, &built_in[i]);
    }
    return content;
}

void content_destroy(Content *content) {
    if (content == NULL) return;
    for (size_t i = 0; i < content->blocks.count; i++) {
        free(content->blocks.items[i]->guises);
        free(content->blocks.items[i]);
    }
    for (size_t i = 0; i < content->textures.count; i++) free(content->textures.items[i]);
    if (content->scripts.destroy != NULL) content->scripts.destroy(content->scripts.context);
    for (size_t i = 0; i < content->files.count; i++) {
        free((char *)content->files.items[i].path);
        free((char *)content->files.items[i].bytes);
    }
    ARRAY_FREE(content->files);
    ARRAY_FREE(content->recipes);
    ARRAY_FREE(content->goals);
    ARRAY_FREE(content->weathers);
    ARRAY_FREE(content->weather_chances);
    ARRAY_FREE(content->commands);
    for (size_t i = 0; i < content->species.count; i++) {
        creature_model_destroy(content->species.items[i]->model);
        free(content->species.items[i]);
    }
    ARRAY_FREE(content->species);
    json_decref(content->translations);
    ARRAY_FREE(content->blocks);
    map_free(&content->by_name);
    ARRAY_FREE(content->states);
    ARRAY_FREE(content->textures);
    ARRAY_FREE(content->starting_blocks);
    json_decref(content->terrain);
    json_decref(content->foreign_names);
    json_decref(content->former_names);
    json_decref(content->mod_records);
    free(content);
}

const Block *content_find_block(const Content *content, const char *name, Error *error) {
    const Block *found = find_block(content, name);
    if (found != NULL && found->first_state != STATE_UNREADABLE) return found;
    const char *colon = strchr(name, ':');
    const char *nearest = NULL;
    int least = 3;
    for (size_t i = 0; i < content->blocks.count && found == NULL; i++) {
        const Block *block = content->blocks.items[i];
        const char *bare = block->name + strcspn(block->name, ":");
        int distance =
            min_int(spelling_distance(colon != NULL ? colon + 1 : name, bare + (*bare == ':')),
                    spelling_distance(name, block->name));
        if (distance < least) {
            least = distance;
            nearest = short_name(block);
        }
    }
    error_set(error, "unknown_block|unknown block '%.64s'", name);
    if (nearest != NULL) {
        error_append(error, "did_you_mean|; did you mean '%s'?", nearest);
    } else {
        error_append(error, "see_blocks|; 'blocks' lists them all");
    }
    return NULL;
}
