// Reading, searching and setting many cells in one call. A list runs as a chunk's cells do: x
// fastest, then z, then y.
#include "content/shape.h"
#include "script/fields.h"

enum { LONGEST_LIST = 64 * 64 * 64, LARGEST_BOX = 128 * 128 * 128 };

// In instructions: for each cell that is read or set, and for each chunk that is rewritten.
enum { READ_COST = 4, WRITE_COST = 20, REWRITE_COST = 30000 };

// Past this many cells, a chunk is rewritten whole.
enum { FEW_CELLS = 256 };

static Box check_corners(lua_State *lua, int most) {
    Box box = box_between(binding_check_cell(lua, 1), binding_check_cell(lua, 4));
    double cells = 1;
    for (int axis = 0; axis < 3; axis++)
        cells *= (double)box.high.axis[axis] - box.low.axis[axis] + 1;
    if (cells > most)
        luaL_argerror(lua, 4, lua_pushfstring(lua, "the box has more than %d cells", most));
    sandbox_charge(lua, READ_COST * cells);
    return box;
}

static Box check_box(lua_State *lua, int most) {
    Box box = check_corners(lua, most);
    binding_load_chunks(lua, binding_grid(lua)->volume, box);
    return box;
}

static size_t index_in(Box box, Cell cell) {
    Cell size = box_size(box);
    Cell at = cell_sub(cell, box.low);
    return ((size_t)at.y * (size_t)size.z + (size_t)at.z) * (size_t)size.x + (size_t)at.x;
}

// The table at `cache` has the texts of the states that have been met.
static void push_text(lua_State *lua, int cache, State state) {
    if (lua_rawgeti(lua, cache, state) == LUA_TSTRING) return;
    char text[STATE_TEXT_SIZE];
    state_to_text(pack_of(lua)->content, state, text);
    lua_pop(lua, 1);
    lua_pushstring(lua, text);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, cache, state);
}

static int get_box(lua_State *lua) {
    enum { CACHE = 1, NAMES, STATES };
    Box box = check_box(lua, LONGEST_LIST);
    const Volume *volume = binding_grid(lua)->volume;
    lua_settop(lua, 0);
    lua_newtable(lua);
    lua_createtable(lua, (int)box_volume(box), 0);
    lua_createtable(lua, (int)box_volume(box), 0);
    EACH_CELL (cell, box) {
        State state = volume_get(volume, cell);
        lua_pushstring(lua, content_block(volume->content, state)->name);
        lua_rawseti(lua, NAMES, (lua_Integer)index_in(box, cell) + 1);
        push_text(lua, CACHE, state);
        lua_rawseti(lua, STATES, (lua_Integer)index_in(box, cell) + 1);
    }
    return 2;
}

// A block's name alone is any of its states, and with properties those that have them.
static void mark_wanted(lua_State *lua, const StateChoice *choice, bool has_properties,
                        uint8_t *wanted) {
    const Content *content = pack_of(lua)->content;
    const Block *block = content_block(content, choice->in_region[PLUS_Y]);
    for (size_t state = block->first_state;
         state < content->states.count && content_block(content, (State)state) == block; state++) {
        sandbox_charge(lua, DIRECTION_COUNT);
        for (int owner = 0; owner < DIRECTION_COUNT; owner++) {
            if (!has_properties ||
                state_replacing(content, choice, (State)state, (Region)owner) == state)
                wanted[state] |= (uint8_t)(1U << owner);
        }
    }
}

// Pushes, for each of the content's states, a bit for each region in which it is wanted.
static const uint8_t *check_wanted(lua_State *lua, int argument) {
    const Content *content = pack_of(lua)->content;
    bool listed = lua_istable(lua, argument);
    if (!listed) luaL_checkstring(lua, argument);
    uint8_t *wanted = lua_newuserdatauv(lua, content->states.count, 0);
    memset(wanted, 0, content->states.count);
    for (lua_Integer i = 1; i <= (listed ? (lua_Integer)lua_rawlen(lua, argument) : 1); i++) {
        if (listed) {
            luaL_argcheck(lua, lua_rawgeti(lua, argument, i) == LUA_TSTRING, argument,
                          "the list must be of blocks' names");
        } else {
            lua_pushvalue(lua, argument);
        }
        StateChoice choice = binding_check_block(lua, -1, argument);
        mark_wanted(lua, &choice, strchr(lua_tostring(lua, -1), '[') != NULL, wanted);
        lua_pop(lua, 1);
    }
    return wanted;
}

typedef struct Search {
    const uint8_t *wanted;
    Loader *loader;
    const Metadata *metadata;
    bool open, edited, generated, with_meta;
    double most;
} Search;

static Search check_search(lua_State *lua) {
    enum { BLOCKS = 7, OPTIONS };
    lua_settop(lua, OPTIONS);
    Search search = {check_wanted(lua, BLOCKS), pack_of(lua)->world->loaders[pack_of(lua)->body],
                     &binding_grid(lua)->metadata, .most = LARGEST_BOX};
    if (lua_isnil(lua, OPTIONS)) return search;
    luaL_checktype(lua, OPTIONS, LUA_TTABLE);
    check_keys_in(lua, OPTIONS, " most open edited generated with_meta ");
    search.most = real_in(lua, OPTIONS, "most", 1, LARGEST_BOX, LARGEST_BOX);
    search.open = is_set_in(lua, OPTIONS, "open");
    search.edited = is_set_in(lua, OPTIONS, "edited");
    search.generated = is_set_in(lua, OPTIONS, "generated");
    search.with_meta = is_set_in(lua, OPTIONS, "with_meta");
    return search;
}

static bool may_match(const Search *search, const Chunk *chunk) {
    for (int i = 0; chunk != NULL && i < chunk->palette_count; i++) {
        if (search->wanted[chunk->palette[i]] != 0) return true;
    }
    return chunk != NULL && chunk->palette_count == 0;
}

static const Chunk *original_chunk(lua_State *lua, const Search *search, Cell place) {
    bool made = false;
    const Chunk *chunk = loader_original(search->loader, place, &made);
    if (made) sandbox_charge(lua, LOAD_COST);
    return chunk;
}

static bool covers_chunk(const Search *search, Cell place) {
    const Volume *volume = search->loader->volume;
    bool is_at_hand = volume->defer == NULL || volume_find(volume, place) != NULL;
    return (!search->edited || (is_at_hand && loader_is_edited(search->loader, place))) &&
           (!search->with_meta || metadata_is_in_chunk(search->metadata, place));
}

// The part of a box that can hold a match, going by its chunks' palettes.
static Box narrow(lua_State *lua, const Search *search, Box box) {
    const Volume *volume = search->loader->volume;
    Box places = chunk_places(box);
    Box left = box_empty();
    EACH_CELL (place, places) {
        if (!covers_chunk(search, place)) continue;
        binding_load_chunks(lua, volume, chunk_box(place));
        if (may_match(search, volume_require(volume, place)->chunk) &&
            (!search->generated || may_match(search, original_chunk(lua, search, place))))
            left = box_join(left, box_intersect(box, chunk_box(place)));
    }
    return left;
}

static bool matches(lua_State *lua, const Search *search, Cell cell) {
    const Volume *volume = search->loader->volume;
    State state = volume_get(volume, cell);
    if (search->wanted[state] == 0) return false;
    Region up = space_owner(&volume->space, cell);
    if ((search->wanted[state] >> up & 1) == 0 ||
        (search->open && volume_info(volume, cell_step(cell, up))->optics == OPTICS_OPAQUE) ||
        (search->with_meta && metadata_get(search->metadata, cell) == NULL) ||
        !covers_chunk(search, chunk_place(cell)))
        return false;
    if (!search->generated) return true;
    const Chunk *original = original_chunk(lua, search, chunk_place(cell));
    return original != NULL && chunk_get(original, chunk_index(cell)) == state;
}

static int find(lua_State *lua) {
    Box box = check_corners(lua, LARGEST_BOX);
    Search search = check_search(lua);
    box = narrow(lua, &search, box);
    lua_Integer count = 0;
    lua_newtable(lua);
    EACH_CELL (cell, box) {
        if (!matches(lua, &search, cell)) continue;
        sandbox_charge(lua, WRITE_COST);
        lua_createtable(lua, 0, 3);
        binding_set_cell(lua, cell);
        lua_rawseti(lua, -2, ++count);
        if ((double)count >= search.most) return 1;
    }
    return 1;
}

// The entry on top of the stack, which it takes off. The table at `cache` has those that were met.
static const StateChoice *read_entry(lua_State *lua, int cache, int argument) {
    luaL_argcheck(lua, lua_type(lua, -1) == LUA_TSTRING, argument,
                  "the list must be of blocks' names, or false");
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, cache) == LUA_TNIL) {
        lua_pop(lua, 1);
        StateChoice choice = binding_check_block(lua, -1, argument);
        lua_pushvalue(lua, -1);
        *(StateChoice *)lua_newuserdatauv(lua, sizeof choice, 0) = choice;
        lua_rawset(lua, cache);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, cache);
    }
    const StateChoice *choice = lua_touserdata(lua, -1);
    lua_pop(lua, 2);
    return choice;
}

// Pushes them. A cell that is to stay has STATE_NONE.
static const State *check_list(lua_State *lua, Box box, int argument) {
    size_t count = (size_t)box_volume(box);
    if (lua_rawlen(lua, argument) != count)
        luaL_argerror(lua, argument,
                      lua_pushfstring(lua, "the box has %d cells, and the list %d", (int)count,
                                      (int)lua_rawlen(lua, argument)));
    State *states = lua_newuserdatauv(lua, count * sizeof *states, 0);
    lua_newtable(lua);
    int cache = lua_gettop(lua);
    const Space *space = &binding_grid(lua)->volume->space;
    EACH_CELL (cell, box) {
        size_t index = index_in(box, cell);
        lua_rawgeti(lua, argument, (lua_Integer)index + 1);
        states[index] = lua_toboolean(lua, -1)
                            ? read_entry(lua, cache, argument)->in_region[space_owner(space, cell)]
                            : STATE_NONE;
        lua_settop(lua, cache);
    }
    return states;
}

static int64_t write_part(Volume *volume, Box box, Box part, const State *states) {
    int64_t changed = 0;
    State own[CHUNK_CELLS];
    bool whole = box_volume(part) > FEW_CELLS;
    if (whole) chunk_unpack(volume_require(volume, chunk_place(part.low))->chunk, own);
    EACH_CELL (cell, part) {
        State state = states[index_in(box, cell)];
        if (state == STATE_NONE) continue;
        if (whole) {
            own[chunk_index(cell)] = state;
        } else {
            changed += volume_set(volume, cell, state);
        }
    }
    return whole ? volume_put_chunk(volume, chunk_place(part.low), own) : changed;
}

static int set_box(lua_State *lua) {
    bool listed = lua_istable(lua, 7);
    Box box = check_box(lua, listed ? LONGEST_LIST : LARGEST_BOX);
    Volume *volume = binding_grid(lua)->volume;
    const State *states = listed ? check_list(lua, box, 7) : NULL;
    StateChoice choice = listed ? state_choice_of(STATE_AIR) : binding_check_block(lua, 7, 7);
    luaL_argcheck(lua, !state_is_half(content_state(volume->content, choice.in_region[PLUS_Y])), 7,
                  "a door or a long bed takes two cells; use 'set', or a list");
    int64_t changed = 0;
    Box inside = box_intersect(box, volume->space.buildable);
    Box places = box_is_empty(inside) ? box_empty() : chunk_places(inside);
    EACH_CELL (place, places) {
        Box part = box_intersect(inside, chunk_box(place));
        double cells = (double)box_volume(part);
        sandbox_charge(lua, listed && cells <= FEW_CELLS ? CHANGE_COST * cells
                                                         : WRITE_COST * cells + REWRITE_COST);
        changed +=
            listed ? write_part(volume, box, part, states) : volume_fill(volume, part, &choice);
    }
    lua_pushinteger(lua, changed);
    return 1;
}

const luaL_Reg BOX_FUNCTIONS[] = {
    {"get_box", get_box}, {"set_box", set_box}, {"find", find}, {NULL, NULL}};
