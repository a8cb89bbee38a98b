// Reads a block's definition from a Lua table, which is the first argument throughout.
#include <string.h>

#include "base/assets.h"
#include "base/text.h"
#include "content/shape.h"
#include "script/binding.h"

static const char *const FIELDS[] = {
    "name",   "title",      "shape",     "draw",         "optics", "texture",
    "top",    "side",       "bottom",    "tint",         "light",  "unbreakable",
    "falls",  "pillar",     "foliage",   "doubled",      "delay",  "thinning",
    "renews", "hardens_to", "fog_color", "fog_distance", "sound"};

static const char *const DRAW_NAMES[] = {"opaque", "cutout", "plant", "translucent"};
static const char *const OPTICS_NAMES[] = {"clear", "shades", "holds", "opaque"};

// The table keeps the string alive.
static const char *text_field(lua_State *lua, const char *key, const char *otherwise) {
    int type = lua_getfield(lua, 1, key);
    if (type != LUA_TNIL && type != LUA_TSTRING) luaL_error(lua, "%s must be a string", key);
    const char *text = type == LUA_TNIL ? otherwise : lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return text;
}

static int number_field(lua_State *lua, const char *key, int low, int high, int otherwise) {
    int whole = true;
    lua_Integer number =
        lua_getfield(lua, 1, key) == LUA_TNIL ? otherwise : lua_tointegerx(lua, -1, &whole);
    if (!whole || number < low || number > high)
        luaL_error(lua, "%s must be a whole number from %d to %d", key, low, high);
    lua_pop(lua, 1);
    return (int)number;
}

static bool flag_field(lua_State *lua, const char *key) {
    int type = lua_getfield(lua, 1, key);
    if (type != LUA_TNIL && type != LUA_TBOOLEAN) luaL_error(lua, "%s must be true or false", key);
    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

static int choose(lua_State *lua, const char *text, const char *what, const char *const *names,
                  size_t count) {
    int choice = 0;
    Error error;
    if (!text_to_choice(text, what, names, (int)count, &choice, &error))
        luaL_error(lua, "%s", error.message);
    return choice;
}

static int choice_field(lua_State *lua, const char *key, const char *const *names, size_t count,
                        int otherwise) {
    return choose(lua, text_field(lua, key, names[otherwise]), key, names, count);
}

static void check_field_names(lua_State *lua) {
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
        const char *field = FIELDS[choose(lua, key, "a block's field", FIELDS, COUNT_OF(FIELDS))];
        // Choices ignore case, but a table's keys do not.
        if (strcmp(key, field) != 0) luaL_error(lua, "the field is '%s', not '%s'", field, key);
    }
}

static void read_names(lua_State *lua, Block *block) {
    const char *pack = binding_of(lua)->pack;
    const char *name = text_field(lua, "name", "");
    size_t length = strlen(name);
    if (length == 0 || length + strlen(pack) + 1 >= NAME_SIZE ||
        strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != length) {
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
        const char *path =
            lua_pushfstring(lua, "packs/%s/textures/%s.png", binding_of(lua)->pack, name);
        if (asset_find(path) == NULL) luaL_error(lua, "the pack has no textures/%s.png", name);
        block->textures[slot] = content_add_texture(binding_of(lua)->content, path);
        lua_pop(lua, 1);
    }
}

static void read_appearance(lua_State *lua, Block *block) {
    const char *shapes[SHAPE_COUNT - 1];
    for (Shape shape = SHAPE_CUBE; shape < SHAPE_COUNT; shape++)
        shapes[shape - 1] = shape_info(shape)->name;
    block->shape = (Shape)(1 + choice_field(lua, "shape", shapes, COUNT_OF(shapes), 0));
    block->pass = (Pass)choice_field(lua, "draw", DRAW_NAMES, COUNT_OF(DRAW_NAMES),
                                     block->shape == SHAPE_PLANT ? PASS_PLANTS : PASS_OPAQUE);
    bool cube = block->shape == SHAPE_CUBE || block->shape == SHAPE_PAINT;
    bool opaque = cube && block->pass == PASS_OPAQUE;
    block->optics = (Optics)choice_field(lua, "optics", OPTICS_NAMES, COUNT_OF(OPTICS_NAMES),
                                         opaque ? OPTICS_OPAQUE : OPTICS_CLEAR);
    if (opaque != (block->optics == OPTICS_OPAQUE))
        luaL_error(lua, "opaque cubes, and no other blocks, have opaque optics");
    if ((cube && block->pass == PASS_PLANTS) || (block->shape == SHAPE_PAINT && !opaque))
        luaL_error(lua, "that shape cannot be drawn that way");
    block->tint = (uint32_t)number_field(lua, "tint", 0, 0xffffff, 0xffffff);
    block->light = number_field(lua, "light", 0, LIGHT_MAX, 0);
    block->foliage = flag_field(lua, "foliage");
    read_textures(lua, block);
}

static void read_behaviour(lua_State *lua, Block *block) {
    block->unbreakable = flag_field(lua, "unbreakable");
    block->falls = flag_field(lua, "falls");
    block->pillar = flag_field(lua, "pillar");
    block->doubled = binding_state(lua, text_field(lua, "doubled", "air"));
    block->liquid = (Liquid){
        .delay = number_field(lua, "delay", 1, 600, 5),
        .thinning = number_field(lua, "thinning", 1, LIQUID_THINNEST, 1),
        .renews = flag_field(lua, "renews"),
        .hardens_to = binding_state(lua, text_field(lua, "hardens_to", "air")),
        .fog_colour = (uint32_t)number_field(lua, "fog_color", 0, 0xffffff, 0),
        .fog_distance = number_field(lua, "fog_distance", 1, 1000, 32),
    };
}

// A slab that names no sound has that of its whole block.
static void read_sound(lua_State *lua, Block *block) {
    Sound usual = SOUND_STONE;
    if (block->shape == SHAPE_LIQUID) usual = SOUND_WATER;
    if (block->shape == SHAPE_PLANT || block->foliage) usual = SOUND_PLANT;
    if (block->doubled != STATE_AIR)
        usual = content_block(binding_of(lua)->content, block->doubled)->sound;
    block->sound = (Sound)choice_field(lua, "sound", SOUND_NAMES, SOUND_COUNT, (int)usual);
}

int binding_block(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    check_field_names(lua);
    Block block = {0};
    read_names(lua, &block);
    read_appearance(lua, &block);
    read_behaviour(lua, &block);
    read_sound(lua, &block);
    Error error;
    return content_add_block(binding_of(lua)->content, &block, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}
