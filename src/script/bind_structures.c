#include "script/bind_structures.h"

#include <inttypes.h>

#include "script/deferred.h"
#include "script/fields.h"
#include "server/world/structures.h"

// All kinds travel to a client in one message, with the other tables.
enum { MOST_BYTES = 1500000 };

// In instructions.
enum { DEFINING_COST = 1000000, QUERY_COST = 2000, SEARCH_COST = 1000000, PART_COST = 60 };

static json_t *defined_kind(const Content *content, const char *name) {
    json_t *list = structure_list(content->terrain);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *kind = json_array_get(list, i);
        if (strcmp(json_string_value(json_object_get(kind, "name")), name) == 0) return kind;
    }
    return NULL;
}

// The argument holds a packed kind, whose blocks must be defined by now.
static int add_packed(lua_State *lua) {
    json_t *json = *(json_t **)lua_touserdata(lua, 1);
    Content *content = pack_of(lua)->content;
    const char *name = json_string_value(json_object_get(json, "name"));
    Error error;
    sandbox_charge(lua, DEFINING_COST);
    if (defined_kind(content, name) != NULL) return luaL_error(lua, "%s is defined twice", name);
    if (!pack_of(lua)->for_old_world && !structure_kind_check(json, content, &error))
        return luaL_error(lua, "%s", error.message);
    if (content->terrain == NULL) content->terrain = json_pack("{s:[]}", "types");
    if (structure_list(content->terrain) == NULL)
        json_object_set_new(content->terrain, "structures",
                            json_pack("{s:i, s:[]}", "from_generator", 2, "kinds"));
    json_t *structures = json_object_get(content->terrain, "structures");
    json_int_t bytes = json_integer_value(json_object_get(structures, "bytes")) +
                       (json_int_t)json_dumpb(json, NULL, 0, JSON_COMPACT);
    if (json_array_size(structure_list(content->terrain)) == MAX_STRUCTURE_KINDS ||
        bytes > MOST_BYTES)
        return luaL_error(lua, "there is no room for more structures");
    json_array_append(structure_list(content->terrain), json);
    json_object_set_new(structures, "bytes", json_integer(bytes));
    return 0;
}

static int release_packed(lua_State *lua) {
    json_t **json = lua_touserdata(lua, 1);
    json_decref(*json);
    *json = NULL;
    return 0;
}

// Leaves the kind's table as the only argument. A name and a function give it; a world that exists
// needs only the name.
static void take_definition(lua_State *lua) {
    if (lua_type(lua, 1) != LUA_TSTRING) {
        luaL_checktype(lua, 1, LUA_TTABLE);
        return;
    }
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    if (pack_of(lua)->for_old_world) {
        lua_newtable(lua);
    } else {
        lua_call(lua, 0, 1);
    }
    if (!lua_istable(lua, -1)) luaL_error(lua, "a structure's function must return its table");
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "name");
    lua_replace(lua, 1);
}

// It is packed at once, as a copy of its tables for a deferred call would cost more.
static int add_structure(lua_State *lua) {
    take_definition(lua);
    char name[NAME_SIZE] = "";
    char title[NAME_SIZE] = "";
    read_names(lua, "a structure", name, title);
    sandbox_charge(lua, DEFINING_COST);
    lua_settop(lua, 1);
    json_t **json = lua_newuserdatauv(lua, sizeof(json_t *), 0);
    *json = NULL;
    if (luaL_newmetatable(lua, "packed structure") != 0)
        luaL_setfuncs(lua, (const luaL_Reg[]){{"__gc", release_packed}, {NULL, NULL}}, 0);
    lua_setmetatable(lua, 2);
    lua_insert(lua, 1);
    *json = pack_of(lua)->for_old_world ? json_object() : binding_to_plain_json(lua);
    lua_settop(lua, 1);
    if (!json_is_object(*json))
        return luaL_error(
            lua, "a structure may hold only lists, named fields, numbers, text and booleans");
    json_object_set_new(*json, "name", json_string(name));
    json_object_set_new(*json, "title", json_string(title));
    Error error;
    if (!structure_kind_pack(*json, &error)) return luaL_error(lua, "%s", error.message);
    deferred_try(lua, add_packed, pack_of(lua)->version > 1);
    return 0;
}

const luaL_Reg STRUCTURE_KIND_FUNCTIONS[] = {{"structure", add_structure}, {NULL, NULL}};

const char *binding_check_structure_kind(lua_State *lua, int argument) {
    const Pack *pack = pack_of(lua);
    const char *name = luaL_checkstring(lua, argument);
    const char *const prefixes[] = {pack->name, "base", ""};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const char *full =
            lua_pushfstring(lua, "%s%s%s", prefixes[i], prefixes[i][0] != '\0' ? ":" : "", name);
        if (defined_kind(pack->content, full) != NULL) return full;
        lua_pop(lua, 1);
    }
    luaL_argerror(lua, argument, lua_pushfstring(lua, "no kind of structure is called '%s'", name));
    return "";
}

static void set_vector(lua_State *lua, const char *key, Cell cell) {
    lua_createtable(lua, 0, 3);
    binding_set_cell(lua, cell);
    lua_setfield(lua, -2, key);
}

static void set_stance(lua_State *lua, Direction up, Direction facing) {
    set_vector(lua, "up", cell_step(cell_at(0, 0, 0), up));
    set_vector(lua, "facing", cell_step(cell_at(0, 0, 0), facing));
}

static void set_parts(lua_State *lua, const Structure *structure) {
    lua_newtable(lua);
    for (size_t i = 0; i < structure->markers.count; i++) {
        const StructureMarker *marker = &structure->markers.items[i];
        if (marker->symbol->marker == NULL) continue;
        lua_createtable(lua, 0, 7);
        binding_set_cell(lua, marker->cell);
        binding_set_text(lua, "name", marker->symbol->marker);
        binding_set_text(lua, "piece", marker->piece->kind->name);
        set_stance(lua, marker->piece->up, marker->facing);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    lua_setfield(lua, -2, "markers");
    lua_newtable(lua);
    for (size_t i = 0; i < structure->pieces.count; i++) {
        const PlacedPiece *piece = &structure->pieces.items[i];
        lua_createtable(lua, 0, 5);
        binding_set_text(lua, "name", piece->kind->name);
        set_vector(lua, "low", piece->box.low);
        set_vector(lua, "high", piece->box.high);
        set_stance(lua, piece->up, piece->turn.images[2]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "pieces");
}

// Its arguments are the structure and its body.
static int describe(lua_State *lua) {
    const Structure *structure = lua_touserdata(lua, 1);
    sandbox_charge(lua, PART_COST * (double)(structure->markers.count + structure->pieces.count));
    char id[24];
    snprintf(id, sizeof id, "%016" PRIx64, structure->seed);
    lua_createtable(lua, 0, 9);
    binding_set_cell(lua, structure->entrance);
    binding_set_text(lua, "kind", structure->kind->name);
    binding_set_text(lua, "title", structure->kind->title);
    binding_set_text(lua, "id", id);
    binding_set_text(lua, "body",
                     pack_of(lua)->world->universe->system.bodies[lua_tointeger(lua, 2)].name);
    set_parts(lua, structure);
    return 1;
}

// Releases it, even if there is an error. Nil for NULL.
static void push_structure(lua_State *lua, Structure *structure, int body) {
    if (structure == NULL) {
        lua_pushnil(lua);
        return;
    }
    lua_pushcfunction(lua, describe);
    lua_pushlightuserdata(lua, structure);
    lua_pushinteger(lua, body);
    int status = lua_pcall(lua, 2, 1, 0);
    structure_release(structure);
    if (status != LUA_OK) lua_error(lua);
}

const char *binding_event_structure_kind(lua_State *lua, const ScriptEvent *event) {
    Structure *structure = world_structure_of(pack_of(lua)->world, event);
    const char *name = structure != NULL ? structure->kind->name : "?";
    structure_release(structure);
    return name;
}

void binding_push_event_structure(lua_State *lua, const ScriptEvent *event) {
    push_structure(lua, world_structure_of(pack_of(lua)->world, event), event->body);
}

static int locate(lua_State *lua) {
    const Universe *universe = pack_of(lua)->world->universe;
    Cell cell = binding_check_cell(lua, 2);
    int body = lua_isnoneornil(lua, 5) ? pack_of(lua)->body : binding_check_body(lua, 5);
    // A world may be older than the kind.
    const StructureKind *kind = structure_kind_find(
        universe->structure_kinds, binding_check_structure_kind(lua, 1), &(Error){0});
    StructureAtlas *atlas = universe_structures(universe, body);
    if (kind == NULL || atlas == NULL) {
        lua_pushnil(lua);
        return 1;
    }
    sandbox_charge(lua, kind->spacing > 0 ? SEARCH_COST : QUERY_COST);
    push_structure(lua, structure_nearest(atlas, kind, cell_centre(cell)), body);
    return 1;
}

static int get_structure_at(lua_State *lua) {
    const Pack *pack = pack_of(lua);
    Cell cell = binding_check_cell(lua, 1);
    sandbox_charge(lua, QUERY_COST);
    StructureAtlas *atlas = universe_structures(pack->world->universe, pack->body);
    Structure *structure = atlas != NULL ? structure_at(atlas, cell) : NULL;
    const char *piece = structure != NULL ? structure_piece_at(structure, cell)->kind->name : NULL;
    push_structure(lua, structure, pack->body);
    lua_pushstring(lua, piece);
    return 2;
}

const luaL_Reg STRUCTURE_FUNCTIONS[] = {
    {"locate", locate}, {"structure_at", get_structure_at}, {NULL, NULL}};
