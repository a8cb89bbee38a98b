// Blocks and items.
#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "content/shape.h"
#include "script/fields.h"

static void read_names(lua_State *lua, Block *block) {
    const char *pack = pack_of(lua)->name;
    const char *name = text_field(lua, "name", "");
    size_t length = strlen(name);
    if (length == 0 || length + strlen(pack) + 1 >= NAME_SIZE ||
        strspn(name, NAME_LETTERS) != length) {
        luaL_error(lua, "a block needs a short name of small letters, digits and _, not '%s'",
                   name);
    }
    text_append(block->name, sizeof block->name, "%s:%s", pack, name);
    // "stone_bricks" is shown as "Stone bricks".
    const char *title = text_field(lua, "title", NULL);
    text_append(block->title, sizeof block->title, "%s", title != NULL ? title : name);
    if (title != NULL && (strlen(title) >= sizeof block->title || !text_mend_utf8(block->title)))
        luaL_error(lua, "title must be UTF-8 text of at most %d bytes", NAME_SIZE - 1);
    for (char *letter = block->title; title == NULL && *letter != '\0'; letter++) {
        if (*letter == '_') *letter = ' ';
        if (letter == block->title && *letter >= 'a') *letter = (char)(*letter - 'a' + 'A');
    }
}

static void read_textures(lua_State *lua, Block *block) {
    static const char *const slots[TEXTURE_SLOTS] = {"top", "side", "bottom"};
    const char *all =
        text_field(lua, "texture", text_field(lua, "side", text_field(lua, "name", "")));
    for (int slot = 0; slot < TEXTURE_SLOTS; slot++) {
        const char *name = text_field(lua, slots[slot],
                                      slot == TEXTURE_BOTTOM ? text_field(lua, "top", all) : all);
        // "base:stone" is another pack's.
        const char *colon = strchr(name, ':');
        char path[3 * NAME_SIZE];
        snprintf(path, sizeof path, "packs/%.*s/textures/%.100s.png",
                 colon != NULL ? min_int((int)(colon - name), NAME_SIZE) : NAME_SIZE,
                 colon != NULL ? name : pack_of(lua)->name, colon != NULL ? colon + 1 : name);
        Content *content = pack_of(lua)->content;
        if (content_file(content, path) == NULL)
            luaL_error(lua, "the pack has no textures/%s.png", name);
        if (content->textures.count >= MAX_TEXTURES)
            luaL_error(lua, "there are more than %d textures", MAX_TEXTURES);
        block->textures[slot] = content_add_texture(content, path);
    }
}

static void read_appearance(lua_State *lua, Block *block) {
    const char *shapes[SHAPE_ITEM - 1];
    for (Shape shape = SHAPE_CUBE; shape < SHAPE_ITEM; shape++)
        shapes[shape - 1] = shape_info(shape)->name;
    block->shape = (Shape)(1 + choice_field(lua, "shape", shapes, COUNT_OF(shapes), 0));
    if (!has_field(lua, "draw") && block->shape == SHAPE_PLANT) block->pass = PASS_PLANTS;
    bool cube = block->shape == SHAPE_CUBE || block->shape == SHAPE_PAINT;
    if (!has_field(lua, "optics") && cube && block->pass == PASS_OPAQUE)
        block->optics = OPTICS_OPAQUE;
    read_textures(lua, block);
}

// A slab that names no sound has that of its whole block.
static void read_sound(lua_State *lua, Block *block) {
    Sound usual = SOUND_STONE;
    if (block->shape == SHAPE_LIQUID) usual = SOUND_WATER;
    if (block->shape == SHAPE_PLANT || block->foliage) usual = SOUND_PLANT;
    if (block->doubled != STATE_AIR)
        usual = content_block(pack_of(lua)->content, block->doubled)->sound;
    // A pack with clips of its own for a block names them in place of a material.
    const Pack *pack = pack_of(lua);
    const char *name = text_field(lua, "sound", "");
    const char *clip = lua_pushfstring(lua, "packs/%s/sounds/%s_dig_1.wav", pack->name, name);
    if (!parse_choice(name, "", SOUND_NAMES, SOUND_COUNT, &(int){0}, &(Error){0}) &&
        content_file(pack->content, clip) != NULL) {
        copy_field(lua, "sound", NULL, block->own_sound, sizeof block->own_sound);
        block->sound = usual;
    } else {
        block->sound = (Sound)choice_field(lua, "sound", SOUND_NAMES, SOUND_COUNT, (int)usual);
    }
}

// What a block sounds like says how it is dug, unless it says so itself.
static void read_rules(lua_State *lua, Block *block) {
    static const struct {
        double seconds;
        Tool tool;
    } usual[SOUND_COUNT] = {[SOUND_STONE] = {4, TOOL_PICKAXE},   [SOUND_WOOD] = {2, TOOL_AXE},
                            [SOUND_EARTH] = {0.7, TOOL_SHOVEL},  [SOUND_GRASS] = {0.7, TOOL_SHOVEL},
                            [SOUND_GRAVEL] = {0.8, TOOL_SHOVEL}, [SOUND_SAND] = {0.6, TOOL_SHOVEL},
                            [SOUND_SNOW] = {0.4, TOOL_SHOVEL},   [SOUND_PLANT] = {0.25, TOOL_AXE},
                            [SOUND_GLASS] = {0.8, TOOL_PICKAXE}, [SOUND_METAL] = {5, TOOL_PICKAXE}};
    bool slight = block->shape == SHAPE_PLANT || block->shape == SHAPE_TORCH;
    if (!has_field(lua, "hardness") && !slight)
        block->rules.hardness = (int)lround(usual[block->sound].seconds * TICKS_PER_SECOND);
    if (!has_field(lua, "dug_with")) block->rules.dug_with = usual[block->sound].tool;
    block->rules.drops_other = has_field(lua, "drops");
}

static int add(lua_State *lua, const Block *block) {
    Error error;
    return content_add_block(pack_of(lua)->content, block, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}

static int add_block(lua_State *lua) {
    Block block;
    read_definition(lua, &BLOCK_SCHEMA, GIVEN_IN_BLOCK,
                    " name title shape texture top side bottom sound ", &block);
    read_names(lua, &block);
    read_appearance(lua, &block);
    read_sound(lua, &block);
    read_rules(lua, &block);
    return add(lua, &block);
}

static int add_item(lua_State *lua) {
    Block block;
    read_definition(lua, &BLOCK_SCHEMA, GIVEN_IN_ITEM, " name title texture ", &block);
    block.shape = SHAPE_ITEM;
    block.pass = PASS_CUTOUT;
    block.sound = SOUND_WOOD;
    read_names(lua, &block);
    read_textures(lua, &block);
    return add(lua, &block);
}

const luaL_Reg BLOCK_FUNCTIONS[] = {{"block", add_block}, {"item", add_item}, {NULL, NULL}};
