#include "script/bind_guise.h"

#include <string.h>

#include "base/text.h"

enum { GUISE_COST = 500 }; // instructions

static const char *const GUISE_KEYS[] = {"texture", "light", "top",   "side",          "bottom",
                                         "front",   "boxes", "drops", "texture_in_use"};

// Of the value on top of the stack, which is taken off.
static void append_word(lua_State *lua, char *text, size_t size, const char *allowed) {
    int type = lua_type(lua, -1);
    const char *word = type == LUA_TBOOLEAN    ? (lua_toboolean(lua, -1) ? "true" : "false")
                       : lua_isstring(lua, -1) ? lua_tostring(lua, -1)
                                               : "?";
    if (word[strspn(word, allowed)] != '\0')
        luaL_error(lua, "properties are of small letters, digits and _, not '%s'", word);
    if (strlen(text) + strlen(word) + 2 >= size)
        luaL_error(lua, "properties may take at most %d letters", (int)size);
    text_append(text, size, "%s", word);
    lua_pop(lua, 1);
}

// The name and the values are on top of the stack.
static void declare(lua_State *lua, char text[DECLARATION_SIZE]) {
    if (lua_type(lua, -2) != LUA_TSTRING)
        luaL_error(lua, "properties must be like { stage = \"0..7\", lit = { false, true } }");
    lua_pushvalue(lua, -2);
    append_word(lua, text, DECLARATION_SIZE, NAME_LETTERS);
    text_append(text, DECLARATION_SIZE, "=");
    if (lua_type(lua, -1) == LUA_TSTRING && strstr(lua_tostring(lua, -1), "..") != NULL) {
        lua_pushvalue(lua, -1);
        append_word(lua, text, DECLARATION_SIZE, "0123456789.");
    }
    for (int i = 1; lua_istable(lua, -1) && i <= (int)lua_rawlen(lua, -1); i++) {
        if (i > 1) text_append(text, DECLARATION_SIZE, "|");
        lua_rawgeti(lua, -1, i);
        append_word(lua, text, DECLARATION_SIZE, NAME_LETTERS);
    }
}

static int compare_texts(const void *a, const void *b) { return strcmp(a, b); }

void read_properties(lua_State *lua, OwnProperties *properties) {
    // One too many is left for the parser to refuse.
    char each[MAX_OWN_PROPERTIES + 1][DECLARATION_SIZE] = {""};
    size_t count = 0;
    int top = lua_gettop(lua);
    int type = lua_getfield(lua, 1, "properties");
    if (type != LUA_TNIL && type != LUA_TTABLE) luaL_error(lua, "properties must be a table");
    lua_pushnil(lua);
    for (; type == LUA_TTABLE && count < COUNT_OF(each) && lua_next(lua, -2) != 0; lua_pop(lua, 1))
        declare(lua, each[count++]);
    // Lua gives them in no fixed order.
    qsort(each, count, sizeof *each, compare_texts);
    for (size_t i = 0; i < count; i++) {
        lua_pushfstring(lua, "%s%s", i > 0 ? " " : "", each[i]);
        append_word(lua, properties->declaration, DECLARATION_SIZE, NAME_LETTERS " =|.");
    }
    lua_settop(lua, top);
    Error error;
    if (!properties_parse(properties, &error)) luaL_error(lua, "%s", error.message);
}

static void push_state(lua_State *lua, const OwnProperties *properties, int combination) {
    lua_newtable(lua);
    for (int i = 0; i < properties->count; i++) {
        char value[PROPERTY_WORD_SIZE];
        property_value(properties, i, combination, value);
        if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0) {
            lua_pushboolean(lua, value[0] == 't');
        } else if (value[strspn(value, "0123456789")] == '\0') {
            lua_pushinteger(lua, strtoll(value, NULL, 10));
        } else {
            lua_pushstring(lua, value);
        }
        lua_setfield(lua, -2, properties->items[i].name);
    }
}

const Asset *find_texture_file(lua_State *lua, const char *name) {
    sandbox_charge(lua, (double)strlen(name));
    const char *colon = strchr(name, ':');
    char path[3 * NAME_SIZE];
    snprintf(path, sizeof path, "packs/%.*s/textures/%.100s.png",
             colon != NULL ? min_int((int)(colon - name), NAME_SIZE) : NAME_SIZE,
             colon != NULL ? name : pack_of(lua)->name, colon != NULL ? colon + 1 : name);
    const Asset *file = content_file(pack_of(lua)->content, path);
    if (file == NULL) luaL_error(lua, "the pack has no textures/%s.png", name);
    return file;
}

// "{stage}" in the name is that property's value.
static int find_texture(lua_State *lua, const char *name, const OwnProperties *properties,
                        int combination) {
    int top = lua_gettop(lua);
    for (int i = 0; i < properties->count; i++) {
        char value[PROPERTY_WORD_SIZE];
        property_value(properties, i, combination, value);
        name = luaL_gsub(lua, name, lua_pushfstring(lua, "{%s}", properties->items[i].name), value);
    }
    const char *path = find_texture_file(lua, name)->path;
    Content *content = pack_of(lua)->content;
    if (content->textures.count >= MAX_TEXTURES)
        luaL_error(lua, "there are more than %d textures", MAX_TEXTURES);
    lua_settop(lua, top);
    return content_add_texture(content, path);
}

// `own` is the texture that a new block has if it names none; NULL for a change.
static void read_textures(lua_State *lua, const Block *block, int combination, const char *own) {
    const char *all = text_field(lua, "texture", own != NULL ? text_field(lua, "side", own) : NULL);
    const char *top = text_field(lua, "top", text_field(lua, "texture_in_use", all));
    const char *side = text_field(lua, "side", all);
    const char *names[TEXTURE_SLOTS] = {top, side,
                                        text_field(lua, "bottom", own != NULL ? top : all),
                                        text_field(lua, "front", side)};
    if (has_field(lua, "front") && block->shape != SHAPE_BOXES && !block->fronted)
        luaL_error(lua,
                   "only a cube or a block of boxes has a front, and only from its definition");
    for (int slot = 0; slot < TEXTURE_SLOTS; slot++) {
        if (names[slot] != NULL)
            block->guises[combination].textures[slot] =
                find_texture(lua, names[slot], &block->properties, combination);
    }
}

// An entry of the list on top of the stack; -1 unless it is a whole number from 0 to `most`.
static int whole_at(lua_State *lua, int place, int most) {
    int whole = false;
    lua_rawgeti(lua, -1, place);
    lua_Integer number = lua_tointegerx(lua, -1, &whole);
    lua_pop(lua, 1);
    return whole && number >= 0 && number <= most ? (int)number : -1;
}

static void read_boxes(lua_State *lua, Guise *guise) {
    bool ok = lua_getfield(lua, 1, "boxes") == LUA_TTABLE && lua_rawlen(lua, -1) <= SHAPE_MAX_PARTS;
    guise->box_count = ok ? (int)lua_rawlen(lua, -1) : 0;
    for (int i = 0; ok && i < guise->box_count; i++, lua_pop(lua, 1)) {
        ok = lua_rawgeti(lua, -1, i + 1) == LUA_TTABLE && lua_rawlen(lua, -1) == 6;
        for (int n = 0; ok && n < 6; n++) {
            int number = whole_at(lua, n + 1, SIXTEENTHS);
            (n < 3 ? guise->boxes[i].low : guise->boxes[i].high)[n % 3] = (uint8_t)number;
            ok = number >= 0;
        }
    }
    if (!ok)
        luaL_error(lua,
                   "boxes must be a list of up to %d such as { 0, 0, 0, 16, 8, 16 }, of whole "
                   "numbers from 0 to 16",
                   SHAPE_MAX_PARTS);
    lua_pop(lua, 1);
}

// The key and the value are on top of the stack.
static void read_drop_field(lua_State *lua, Loot *drop) {
    const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
    if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == 1 && lua_type(lua, -1) == LUA_TSTRING) {
        drop->item = binding_item(lua, lua_tostring(lua, -1));
    } else if (strcmp(key, "chance") == 0) {
        double chance = lua_isnumber(lua, -1) ? lua_tonumber(lua, -1) : -1;
        if (!(chance >= 0 && chance <= 1)) luaL_error(lua, "chance must be from 0 to 1");
        drop->chance = (int)lround(chance * CERTAIN);
    } else if (strcmp(key, "count") == 0) {
        lua_Integer count = lua_tointeger(lua, -1);
        drop->least = drop->most = count >= 1 && count <= STACK_LIMIT ? (int)count : -1;
        if (lua_istable(lua, -1)) {
            drop->least = whole_at(lua, 1, STACK_LIMIT);
            drop->most = whole_at(lua, 2, STACK_LIMIT);
        }
        if (drop->least < 0 || drop->most < 0)
            luaL_error(lua, "count must be from 1 to %d, or a range such as { 0, 2 }", STACK_LIMIT);
    } else {
        luaL_error(lua, "a drop is a name, or like { \"coal\", count = { 1, 3 }, chance = 0.5 }");
    }
}

// From the value on top of the stack.
static void read_drop(lua_State *lua, Loot drops[MAX_DROPS], int *count) {
    Loot drop = {STATE_AIR, 1, 1, CERTAIN};
    if (lua_type(lua, -1) == LUA_TSTRING) {
        if (strcmp(lua_tostring(lua, -1), "air") == 0) return;
        drop.item = binding_item(lua, lua_tostring(lua, -1));
    } else if (lua_istable(lua, -1)) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) read_drop_field(lua, &drop);
    }
    if (drop.item == STATE_AIR) luaL_error(lua, "each of drops must name an item");
    if (*count == MAX_DROPS) luaL_error(lua, "drops may list at most %d", MAX_DROPS);
    drops[(*count)++] = drop;
}

// Whether the value on top of the stack is a table with no named fields.
static bool is_list(lua_State *lua) {
    if (!lua_istable(lua, -1)) return false;
    int top = lua_gettop(lua);
    bool list = true;
    for (lua_pushnil(lua); list && lua_next(lua, top) != 0; lua_pop(lua, 1)) {
        list = lua_isinteger(lua, -2);
        sandbox_charge(lua, 1);
    }
    lua_settop(lua, top);
    return list;
}

int read_drops(lua_State *lua, Loot drops[MAX_DROPS]) {
    int count = 0;
    lua_getfield(lua, 1, "drops");
    bool list = is_list(lua);
    if (!list) read_drop(lua, drops, &count);
    for (int i = 1; list && i <= (int)lua_rawlen(lua, -1); i++) {
        lua_rawgeti(lua, -1, i);
        read_drop(lua, drops, &count);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return count;
}

// Pushes a table of the fields as they are in one combination.
static void push_fields(lua_State *lua, int definition, const Block *block, int combination) {
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(GUISE_KEYS); i++) {
        if (lua_getfield(lua, definition, GUISE_KEYS[i]) == LUA_TFUNCTION) {
            push_state(lua, &block->properties, combination);
            lua_call(lua, 1, 1);
        }
        lua_setfield(lua, -2, GUISE_KEYS[i]);
    }
}

void read_guises(lua_State *lua, Block *block) {
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    const char *own = block->guises == NULL ? strchr(block->name, ':') + 1 : NULL;
    size_t size = (size_t)block->properties.combinations * sizeof(Guise);
    Guise *guises = memset(lua_newuserdatauv(lua, size, 0), 0, size);
    if (block->guises != NULL) memcpy(guises, block->guises, size);
    block->guises = guises;
    lua_pushvalue(lua, 1);
    int definition = lua_gettop(lua);
    for (int i = 0; i < block->properties.combinations; i++) {
        sandbox_charge(lua, GUISE_COST);
        push_fields(lua, definition, block, i);
        lua_replace(lua, 1);
        read_textures(lua, block, i, own);
        guises[i].light = number_field(lua, "light", 0, LIGHT_MAX, guises[i].light);
        if (has_field(lua, "boxes")) read_boxes(lua, &guises[i]);
        if (!has_field(lua, "drops")) continue;
        guises[i].drops_other = true;
        guises[i].drop_count = read_drops(lua, guises[i].drops);
    }
    lua_replace(lua, 1);
}
