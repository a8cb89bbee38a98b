#include "content/content.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "content/shape.h"

// The mesher numbers the looks of each kind of block in 13 bits or more, with room for these.
enum { MAX_STATES = 16384, MAX_BLOCKS = 1000 };

const char *const SOUND_NAMES[SOUND_COUNT] = {"stone", "wood",  "earth", "grass", "gravel", "sand",
                                              "snow",  "plant", "glass", "metal", "water",  "lava"};

const char *const TOOL_NAMES[TOOL_COUNT] = {"hand", "pickaxe", "axe", "shovel"};

static int stance_count(Shape shape) {
    static const int counts[] = {[FREEDOM_NONE] = 1,
                                 [FREEDOM_UP] = 1 + DIRECTION_COUNT,
                                 [FREEDOM_FACING] = ORIENTATION_COUNT};
    return counts[shape_info(shape)->freedom];
}

static uint8_t nth_stance(Shape shape, int n) {
    if (shape_info(shape)->freedom == FREEDOM_FACING) return (uint8_t)n;
    return n == 0 ? STANCE_NATURAL : orientation_upright((Direction)(n - 1));
}

State block_state(const Block *block, int stance, int variant) {
    Freedom freedom = shape_info(block->shape)->freedom;
    int n = 0;
    if (stance != STANCE_NATURAL && freedom != FREEDOM_NONE) {
        n = freedom == FREEDOM_FACING ? stance : 1 + (int)orientation_up((Orientation)stance);
    }
    assert(variant >= 0 && variant < shape_info(block->shape)->variants);
    return (State)(block->first_state + variant * stance_count(block->shape) + n);
}

State block_plain_state(const Block *block) {
    return block_state(block, STANCE_NATURAL, block->shape == SHAPE_PAINT ? PAINT_WHITE : 0);
}

State state_with_variant(const StateInfo *info, int variant) {
    return block_state(info->block, info->stance, variant);
}

static void add_states(Content *content, const Block *block) {
    int stances = stance_count(block->shape);
    for (int i = 0; i < block->state_count; i++) {
        int variant = i / stances;
        bool open = block->shape == SHAPE_TRAPDOOR && variant == VARIANT_OPEN;
        StateInfo info = {
            .block = block,
            .variant = (uint16_t)variant,
            .stance = nth_stance(block->shape, i % stances),
            .optics = (uint8_t)(open ? OPTICS_CLEAR : block->optics),
            .light = (uint8_t)block->light,
            .solid = shape_info(block->shape)->solid,
            .replaceable = block->shape == SHAPE_NONE || block->shape == SHAPE_LIQUID ||
                           block->shape == SHAPE_PLANT,
        };
        ARRAY_PUSH(content->states, info);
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

static const Block *find_block(const Content *content, const char *name) {
    const Block *block = map_get(&content->by_name, name_key(name));
    return block != NULL && (text_same(name, block->name) || text_same(name, short_name(block)))
               ? block
               : NULL;
}

bool content_add_block(Content *content, const Block *block, Error *error) {
    if (find_block(content, block->name) != NULL)
        return FAIL(error, "defined_twice|the block %s is defined twice", block->name);
    int state_count = stance_count(block->shape) * shape_info(block->shape)->variants;
    if (content->blocks.count == MAX_BLOCKS ||
        content->states.count + (size_t)state_count > MAX_STATES) {
        return FAIL(error, "too_many_blocks|no room for %s: the limits are %d blocks and %d states",
                    block->name, MAX_BLOCKS, MAX_STATES);
    }
    Block *added = memory_copy(block, sizeof *block);
    added->index = (int)content->blocks.count;
    added->first_state = (State)content->states.count;
    added->state_count = state_count;
    ARRAY_PUSH(content->blocks, added);
    map_put(&content->by_name, name_key(added->name), added);
    if (find_block(content, short_name(added)) == NULL)
        map_put(&content->by_name, name_key(short_name(added)), added);
    add_states(content, added);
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

// The shape is kept, as that is what gives a block its states.
bool content_add_missing(Content *content, json_t *shapes, Error *error) {
    for (void *at = json_object_iter(shapes); at != NULL; at = json_object_iter_next(shapes, at)) {
        const char *name = json_object_iter_key(at);
        const char *shape = json_string_value(json_object_iter_value(at));
        if (shape == NULL || strlen(name) >= NAME_SIZE || find_block(content, name) != NULL)
            continue;
        Block block = {.shape = SHAPE_CUBE,
                       .tint = 0xffffff,
                       .missing = true,
                       .rules.hardness = 60,
                       .liquid = {.delay = 1, .thinning = 1, .fog_distance = 32}};
        while (block.shape < SHAPE_ITEM && strcmp(shape_info(block.shape)->name, shape) != 0)
            block.shape++;
        if (block.shape == SHAPE_CUBE || block.shape == SHAPE_PAINT) block.optics = OPTICS_OPAQUE;
        snprintf(block.name, NAME_SIZE, "%s", name);
        snprintf(block.title, NAME_SIZE, "%s", name);
        for (int i = 0; i < TEXTURE_SLOTS; i++)
            block.textures[i] = content_add_texture(content, MISSING_TEXTURE);
        if (!content_add_block(content, &block, error)) return false;
    }
    return true;
}

json_t *content_foreign_shapes(const Content *content) {
    json_t *shapes = json_object();
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (short_name(block) == block->name)
            json_object_set_new(shapes, block->name, json_string(shape_info(block->shape)->name));
    }
    return shapes;
}

State state_drop(const Content *content, State state) {
    const Block *block = content_block(content, state);
    return block->rules.drops_other      ? block->rules.drops
           : block->shape == SHAPE_PAINT ? state
                                         : block_plain_state(block);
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
    static const char *const first[TEXTURE_BUBBLE + 1] = {"paint",   "crack_0", "crack_1",
                                                          "crack_2", "crack_3", "crack_4",
                                                          "crack_5", "heart",   "bubble"};
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        char path[NAME_SIZE];
        snprintf(path, sizeof path, "packs/base/textures/%s.png", first[i]);
        content_add_texture(content, path);
    }
    const Block built_in[] = {
        {.name = "base:air", .title = "Air", .shape = SHAPE_NONE},
        {.name = "base:unreadable",
         .title = "Unreadable chunk",
         .shape = SHAPE_CUBE,
         .optics = OPTICS_OPAQUE,
         .tint = 0x803050,
         .unbreakable = true},
    };
    Error unused;
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        content_add_block(content, &built_in[i], &unused);
    return content;
}

void content_destroy(Content *content) {
    if (content == NULL) return;
    for (size_t i = 0; i < content->blocks.count; i++) free(content->blocks.items[i]);
    for (size_t i = 0; i < content->textures.count; i++) free(content->textures.items[i]);
    if (content->scripts.destroy != NULL) content->scripts.destroy(content->scripts.context);
    for (size_t i = 0; i < content->files.count; i++) {
        free((char *)content->files.items[i].path);
        free((char *)content->files.items[i].bytes);
    }
    ARRAY_FREE(content->files);
    ARRAY_FREE(content->recipes);
    ARRAY_FREE(content->goals);
    ARRAY_FREE(content->commands);
    json_decref(content->translations);
    ARRAY_FREE(content->blocks);
    map_free(&content->by_name);
    ARRAY_FREE(content->states);
    ARRAY_FREE(content->textures);
    ARRAY_FREE(content->starting_blocks);
    json_decref(content->terrain);
    json_decref(content->foreign_names);
    free(content);
}

// The number of single-letter changes that turn `typed` into a block's name.
static int edit_distance(const char *typed, const char *name) {
    int row[NAME_SIZE];
    int length = (int)strlen(name);
    for (int i = 0; i <= length; i++) row[i] = i;
    for (; *typed != '\0'; typed++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int changed = diagonal + (*typed != name[i - 1]);
            diagonal = row[i];
            row[i] = min_int(changed, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

const Block *content_find_block(const Content *content, const char *name, Error *error) {
    const Block *found = find_block(content, name);
    if (found != NULL && found->first_state != STATE_UNREADABLE) return found;
    const char *colon = strchr(name, ':');
    const char *nearest = NULL;
    int least = 3;
    for (size_t i = 0; i < content->blocks.count && found == NULL; i++) {
        const char *candidate = short_name(content->blocks.items[i]);
        int distance = edit_distance(colon != NULL ? colon + 1 : name, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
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
