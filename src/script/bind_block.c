// Blocks and items.
#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "content/shape.h"
#include "content/sounds.h"
#include "script/bind_guise.h"
#include "script/deferred.h"

static void read_appearance(lua_State *lua, Block *block) {
    const char *shapes[SHAPE_ITEM - 1];
    for (Shape shape = SHAPE_CUBE; shape < SHAPE_ITEM; shape++)
        shapes[shape - 1] = shape_info(shape)->name;
    Shape usual = has_field(lua, "boxes") ? SHAPE_BOXES : SHAPE_CUBE;
    block->shape =
        (Shape)(1 + choice_field(lua, "shape", shapes, COUNT_OF(shapes), (int)usual - 1));
    block->fronted = block->shape == SHAPE_CUBE && has_field(lua, "front");
    if (!has_field(lua, "draw") && block->shape == SHAPE_PLANT) block->pass = PASS_PLANTS;
}

// That of an opaque cube follows from how it is drawn.
static void settle_optics(lua_State *lua, Block *block) {
    bool cube = block->shape == SHAPE_CUBE || block->shape == SHAPE_PAINT;
    if (has_field(lua, "optics")) return;
    if (has_field(lua, "submerged_in")) block->optics = OPTICS_SHADES;
    if (!cube) return;
    if (block->pass == PASS_OPAQUE) block->optics = OPTICS_OPAQUE;
    if (block->pass != PASS_OPAQUE && block->optics == OPTICS_OPAQUE) block->optics = OPTICS_CLEAR;
}

// A slab that names no sound has that of its whole block.
static Sound usual_sound(const Content *content, const Block *block) {
    if (block->doubled != STATE_AIR) return content_block(content, block->doubled)->sound;
    if (block->shape == SHAPE_PLANT || block->foliage) return SOUND_PLANT;
    return block->shape == SHAPE_LIQUID ? SOUND_WATER : SOUND_STONE;
}

// A pack with clips of its own for a block names them in place of a material.
static void read_sound(lua_State *lua, Block *block) {
    if (!has_field(lua, "sound")) return;
    const Pack *pack = pack_of(lua);
    const char *name = text_field(lua, "sound", "");
    const char *clip = lua_pushfstring(lua, "%s:%s_dig", pack->name, name);
    block->own_sound[0] = '\0';
    if (!parse_choice(name, "", SOUND_NAMES, SOUND_COUNT, &(int){0}, &(Error){0}) &&
        strlen(name) < NAME_SIZE && content_has_sound(pack->content, clip)) {
        text_append(block->own_sound, sizeof block->own_sound, "%s:%s", pack->name, name);
    } else {
        block->sound = (Sound)choose(lua, name, "sound", SOUND_NAMES, SOUND_COUNT);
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
    if (!has_field(lua, "use") && block->rules.slots > 0) block->rules.use = USE_CHEST;
}

static void read_block(lua_State *lua, Block *block) {
    read_definition(lua, &BLOCK_SCHEMA, GIVEN_IN_BLOCK,
                    " name title shape properties sound " BLOCK_GUISE_FIELDS, block);
    read_names(lua, "a block", block->name, block->title);
    read_appearance(lua, block);
    settle_optics(lua, block);
    block->sound = usual_sound(pack_of(lua)->content, block);
    read_sound(lua, block);
    read_rules(lua, block);
    read_properties(lua, &block->properties);
    read_guises(lua, block);
}

static void read_item(lua_State *lua, Block *block) {
    read_definition(lua, &BLOCK_SCHEMA, GIVEN_IN_ITEM, " name title " ITEM_GUISE_FIELDS, block);
    block->shape = SHAPE_ITEM;
    block->pass = PASS_CUTOUT;
    block->sound = SOUND_WOOD;
    read_names(lua, "a block", block->name, block->title);
    read_properties(lua, &block->properties);
    read_guises(lua, block);
}

// The fields that name other blocks and items.
static const char *const NAMING[] = {"drops",    "doubled", "hardens_to", "counts_as",   "tills_to",
                                     "grows_on", "places",  "becomes",    "submerged_in"};

static int check(lua_State *lua, bool ok, const Error *error) {
    return ok ? 0 : luaL_error(lua, "%s", error->message);
}

// The arguments of these two are a definition, and whether it is an item's.
static int add(lua_State *lua) {
    Block block;
    (lua_toboolean(lua, 2) ? read_item : read_block)(lua, &block);
    Error error;
    return check(lua, content_add_block(pack_of(lua)->content, &block, &error), &error);
}

// Gives a block the fields of NAMING, and what follows from them.
static int complete(lua_State *lua) {
    Block whole;
    (lua_toboolean(lua, 2) ? read_item : read_block)(lua, &whole);
    Content *content = pack_of(lua)->content;
    Error error;
    const Block *added = content_find_block(content, whole.name, &error);
    if (added == NULL || strcmp(added->properties.declaration, whole.properties.declaration) != 0)
        return check(lua, content_add_block(content, &whole, &error), &error);
    Block block = *added;
    block.doubled = whole.doubled;
    block.submerged_in = whole.submerged_in;
    if (whole.submerged_in != STATE_AIR) block.optics = whole.optics;
    block.liquid.hardens_to = whole.liquid.hardens_to;
    block.item.counts_as = whole.item.counts_as;
    block.item.places = whole.item.places;
    block.item.becomes = whole.item.becomes;
    block.rules.tills_to = whole.rules.tills_to;
    block.rules.grows_on = whole.rules.grows_on;
    if (whole.doubled != STATE_AIR) {
        block.sound = whole.sound;
        block.rules = whole.rules;
    }
    block.guises = whole.guises;
    for (int i = 0; i < block.properties.combinations; i++) {
        Guise guise = added->guises[i];
        guise.drops_other = whole.guises[i].drops_other;
        guise.drop_count = whole.guises[i].drop_count;
        memcpy(guise.drops, whole.guises[i].drops, sizeof guise.drops);
        block.guises[i] = guise;
    }
    return check(lua, content_change_block(content, &block, &error), &error);
}

static bool try_adding(lua_State *lua) {
    lua_pushcfunction(lua, add);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    bool ok = lua_pcall(lua, 2, 0, 0) == LUA_OK;
    lua_settop(lua, 2);
    return ok;
}

// Replaces the definition with a copy.
static void leave_out_naming(lua_State *lua) {
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_rawset(lua, -4)) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
    }
    for (size_t i = 0; i < COUNT_OF(NAMING); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, NAMING[i]);
    }
    lua_replace(lua, 1);
}

// One that may name what is yet to be defined is there at once without those names, so that two can
// name each other. In version 1 a bare name is the base pack's if the mod has none so far.
static int define(lua_State *lua, bool item) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    bool plain = !lua_getmetatable(lua, 1);
    lua_settop(lua, 1);
    lua_pushboolean(lua, item);
    bool names = false;
    for (size_t i = 0; plain && i < COUNT_OF(NAMING); i++) names |= has_field(lua, NAMING[i]);
    if (!names) return add(lua);
    if (pack_of(lua)->version <= 1 && try_adding(lua)) return 0;
    size_t known = pack_of(lua)->content->blocks.count;
    deferred_try(lua, complete, true);
    if (pack_of(lua)->content->blocks.count > known) return 0;
    lua_settop(lua, 1);
    leave_out_naming(lua);
    lua_pushboolean(lua, item);
    return add(lua);
}

// Stored worlds and the generator rely on the fields that are fixed.
static int change_now(lua_State *lua) {
    Content *content = pack_of(lua)->content;
    Block block = *content_block(content, binding_item(lua, luaL_checkstring(lua, 1)));
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_remove(lua, 1);
    bool item = block.shape == SHAPE_ITEM;
    read_changes(lua, &BLOCK_SCHEMA, item ? GIVEN_IN_ITEM : GIVEN_IN_BLOCK,
                 item ? " title " ITEM_GUISE_FIELDS : " title sound " BLOCK_GUISE_FIELDS,
                 " use slots foliage ", &block);
    if (has_field(lua, "title")) copy_field(lua, "title", NULL, block.title, sizeof block.title);
    settle_optics(lua, &block);
    read_sound(lua, &block);
    read_guises(lua, &block);
    Error error;
    return check(lua, content_change_block(content, &block, &error), &error);
}

static int change(lua_State *lua) {
    deferred_try(lua, change_now, pack_of(lua)->version > 1);
    return 0;
}

static int add_block(lua_State *lua) { return define(lua, false); }
static int add_item(lua_State *lua) { return define(lua, true); }

const luaL_Reg BLOCK_FUNCTIONS[] = {
    {"block", add_block}, {"item", add_item}, {"change", change}, {NULL, NULL}};
