// Blocks and items.
#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "content/shape.h"
#include "script/fields.h"

// Graphics drivers have at least this many layers in practice.
enum { MAX_TEXTURES = 2000 };

#define ITEM_FIELDS " name title note texture tint light counts_as heat "

static const char *const DRAW_NAMES[] = {"opaque", "cutout", "plant", "translucent"};
static const char *const OPTICS_NAMES[] = {"clear", "shades", "holds", "opaque"};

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
    static const char *const uses[USE_COUNT] = {"none",  "station", "bed",
                                                "chest", "furnace", "lost_box"};
    static const struct {
        double seconds;
        Tool tool;
    } usual[SOUND_COUNT] = {[SOUND_STONE] = {4, TOOL_PICKAXE},   [SOUND_WOOD] = {2, TOOL_AXE},
                            [SOUND_EARTH] = {0.7, TOOL_SHOVEL},  [SOUND_GRASS] = {0.7, TOOL_SHOVEL},
                            [SOUND_GRAVEL] = {0.8, TOOL_SHOVEL}, [SOUND_SAND] = {0.6, TOOL_SHOVEL},
                            [SOUND_SNOW] = {0.4, TOOL_SHOVEL},   [SOUND_PLANT] = {0.25, TOOL_AXE},
                            [SOUND_GLASS] = {0.8, TOOL_PICKAXE}, [SOUND_METAL] = {5, TOOL_PICKAXE}};
    bool slight = block->shape == SHAPE_PLANT || block->shape == SHAPE_TORCH;
    block->rules = (BlockRules){
        .hardness = ticks_field(lua, "hardness", 3600, slight ? 0 : usual[block->sound].seconds),
        .dug_with = (Tool)choice_field(lua, "dug_with", TOOL_NAMES, TOOL_COUNT,
                                       (int)usual[block->sound].tool),
        .tier = number_field(lua, "tier", 0, 100, 0),
        .drops = item_field(lua, "drops"),
        .drops_other = text_field(lua, "drops", NULL) != NULL,
        .burns = number_field(lua, "burns", 0, FULL_HEALTH, 0),
        .use = (Use)choice_field(lua, "use", uses, USE_COUNT, USE_NONE),
        .timer = ticks_field(lua, "timer", 1e6, 0)};
    if (block->rules.use >= USE_CHEST && (block->falls || block->shape != SHAPE_CUBE))
        luaL_error(lua, "a block that holds items must be a cube that does not fall");
}

static int add(lua_State *lua, Block *block) {
    block->item.counts_as = item_field(lua, "counts_as");
    block->item.heat = ticks_field(lua, "heat", 3600, 0);
    copy_field(lua, "note", "", block->item.note, sizeof block->item.note);
    Error error;
    return content_add_block(pack_of(lua)->content, block, &error)
               ? 0
               : luaL_error(lua, "%s", error.message);
}

static int add_block(lua_State *lua) {
    check_fields(lua, ITEM_FIELDS
                 "shape draw optics top side bottom unbreakable falls pillar foliage doubled delay "
                 "thinning renews hardens_to fog_color fog_distance sound hardness dug_with tier "
                 "drops burns use timer ");
    Block block = {0};
    read_names(lua, &block);
    read_appearance(lua, &block);
    read_behaviour(lua, &block);
    read_sound(lua, &block);
    read_rules(lua, &block);
    return add(lua, &block);
}

static int add_item(lua_State *lua) {
    static const char *const gear[GEAR_COUNT] = {"jetpack", "suit",   "drive",      "solar",
                                                 "boots",   "shield", "rebreather", "amulet"};
    check_fields(lua, ITEM_FIELDS "tool tier speed uses heals thrust gear ");
    Block block = {
        .shape = SHAPE_ITEM,
        .pass = PASS_CUTOUT,
        .sound = SOUND_WOOD,
        .tint = (uint32_t)number_field(lua, "tint", 0, 0xffffff, 0xffffff),
        .light = number_field(lua, "light", 0, LIGHT_MAX, 0),
        .item = {.tool = (Tool)choice_field(lua, "tool", TOOL_NAMES, TOOL_COUNT, TOOL_NONE),
                 .tier = number_field(lua, "tier", 0, 100, 1),
                 .speed = number_field(lua, "speed", 1, 1000, 2),
                 .uses = number_field(lua, "uses", 0, 1000000, 0),
                 .heals = number_field(lua, "heals", 0, FULL_HEALTH, 0),
                 .thrust = ticks_field(lua, "thrust", 3600, 0),
                 .gear = set_field(lua, "gear", gear, GEAR_COUNT, 0)}};
    read_names(lua, &block);
    read_textures(lua, &block);
    return add(lua, &block);
}

const luaL_Reg BLOCK_FUNCTIONS[] = {{"block", add_block}, {"item", add_item}, {NULL, NULL}};
