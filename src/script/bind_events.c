// `on` and `before`, and the tables that their functions get.
#include "script/bind_structures.h"
#include "script/callbacks.h"
#include "script/fields.h"
#include "script/saved_value.h"
#include "server/world/players.h"
#include "sim/creatures/keeping.h"

static const char *const EVENT_NAMES[SCRIPT_EVENT_TICK] = {
    "dig",           "place",          "use",   "timer", "hit",       "contents", "add",
    "remove",        "join",           "leave", "chat",  "harm",      "death",    "creature_use",
    "creature_harm", "creature_death", "birth", "habit", "structure", "start"};

static bool is_of_block(ScriptEventKind kind) { return kind < SCRIPT_EVENT_JOIN; }

static bool is_of_creature(ScriptEventKind kind) {
    return kind >= SCRIPT_EVENT_CREATURE_USE && kind <= SCRIPT_EVENT_HABIT;
}

static bool is_of_box(ScriptEventKind kind) {
    return kind == SCRIPT_EVENT_ADD || kind == SCRIPT_EVENT_REMOVE;
}

static void listen(lua_State *lua, const char *when, ScriptEventKind kind) {
    Pack *pack = pack_of(lua);
    if ((is_of_creature(kind) || kind == SCRIPT_EVENT_STRUCTURE) && !lua_isfunction(lua, 2)) {
        lua_settop(lua, 3);
        const char *name = is_of_creature(kind) ? binding_check_species(lua, 2)->name
                                                : binding_check_structure_kind(lua, 2);
        lua_pushfstring(lua, "%s %s %s", when, EVENT_NAMES[kind], name);
        callbacks_register(lua, 3);
        return;
    }
    bool named = is_of_block(kind) && !lua_isfunction(lua, 2);
    if (!named && (kind == SCRIPT_EVENT_TIMER || is_of_box(kind)))
        luaL_error(lua, "'%s' needs the name of a block", EVENT_NAMES[kind]);
    State subject =
        !named ? STATE_AIR
               : (is_of_box(kind) ? binding_state : binding_item)(lua, luaL_checkstring(lua, 2));
    Block *block = pack->content->blocks.items[content_block(pack->content, subject)->index];
    lua_settop(lua, 3);
    lua_pushfstring(lua, "%s %s %s", when, EVENT_NAMES[kind], named ? block->name : "");
    callbacks_register(lua, named ? 3 : 2);
    block->watched |= (unsigned)named << kind;
    block->scripted |= named && kind == SCRIPT_EVENT_USE;
}

static int on(lua_State *lua) {
    int kind =
        choose(lua, luaL_checkstring(lua, 1), "the event", EVENT_NAMES, COUNT_OF(EVENT_NAMES));
    listen(lua, "on", (ScriptEventKind)kind);
    pack_of(lua)->hears |= 1U << kind;
    pack_of(lua)->content->scripts.hears |= 1U << kind;
    return 0;
}

static int before(lua_State *lua) {
    static const char *const names[] = {"dig",  "place",        "use",
                                        "chat", "creature_use", "creature_harm"};
    static const ScriptEventKind kinds[] = {SCRIPT_EVENT_DIG,          SCRIPT_EVENT_PLACE,
                                            SCRIPT_EVENT_USE,          SCRIPT_EVENT_CHAT,
                                            SCRIPT_EVENT_CREATURE_USE, SCRIPT_EVENT_CREATURE_HARM};
    ScriptEventKind kind = kinds[choose(lua, luaL_checkstring(lua, 1), "the event of 'before'",
                                        names, COUNT_OF(names))];
    if (lua_type(lua, 2) == LUA_TSTRING && strchr(lua_tostring(lua, 2), '[') != NULL)
        return luaL_error(lua, "'before' takes a block's name alone; the event has its properties");
    listen(lua, "before", kind);
    pack_of(lua)->judges |= 1U << kind;
    pack_of(lua)->content->scripts.judges |= 1U << kind;
    return 0;
}

const luaL_Reg EVENT_FUNCTIONS[] = {{"on", on}, {"before", before}, {NULL, NULL}};

static void set_player(lua_State *lua, const char *key, int player) {
    if (player == NO_PLAYER) return;
    binding_push_player(lua, world_player(pack_of(lua)->world, player));
    lua_setfield(lua, -2, key);
}

static void set_block_fields(lua_State *lua, const ScriptEvent *event) {
    const Content *content = pack_of(lua)->content;
    char state[STATE_TEXT_SIZE];
    state_to_text(content, event->state, state);
    binding_set_text(lua, "block", content_block(content, event->state)->name);
    binding_set_text(lua, "state", state);
    binding_push_properties(lua, event->state);
    lua_setfield(lua, -2, "properties");
    if (event->item != STATE_AIR)
        binding_set_text(lua, "item", content_block(content, event->item)->name);
    lua_pushboolean(lua, event->of_item);
    lua_setfield(lua, -2, "of_item");
    lua_pushboolean(lua, event->repeated);
    lua_setfield(lua, -2, "repeated");
    if (!cell_equal(event->face, cell_at(0, 0, 0))) {
        lua_newtable(lua);
        binding_set_cell(lua, event->face);
        lua_setfield(lua, -2, "face");
    }
    if (is_of_box(event->kind)) {
        lua_newtable(lua);
        binding_set_cell(lua, event->high);
        lua_setfield(lua, -2, "high");
        lua_pushboolean(lua, event->was_opaque);
        lua_setfield(lua, -2, "was_opaque");
    }
    if (event->kind != SCRIPT_EVENT_DIG) return;
    // Before the dig, the cell has it still.
    saved_value_push_meta(lua, event->text != NULL
                                   ? event->text
                                   : metadata_get(&binding_grid(lua)->metadata, event->cell));
    lua_setfield(lua, -2, "meta");
}

static const Entity *creature_of(lua_State *lua, const ScriptEvent *event) {
    return entities_find(&pack_of(lua)->world->sim.entities, event->creature);
}

static void set_creature_fields(lua_State *lua, const ScriptEvent *event) {
    binding_push_creature(lua, creature_of(lua, event));
    lua_setfield(lua, -2, "creature");
    if (event->item != STATE_AIR)
        binding_set_text(lua, "item", content_block(pack_of(lua)->content, event->item)->name);
    if (event->kind == SCRIPT_EVENT_CREATURE_USE)
        binding_set_text(lua, "outcome", HANDLING_NAMES[event->handling]);
    if (event->kind == SCRIPT_EVENT_CREATURE_HARM)
        binding_set_integer(lua, "damage", event->wounds);
}

static void push_event(lua_State *lua, const ScriptEvent *event) {
    lua_newtable(lua);
    if (event->kind == SCRIPT_EVENT_START) return;
    binding_set_cell(lua, event->cell);
    binding_set_text(lua, "body", pack_of(lua)->world->universe->system.bodies[event->body].name);
    set_player(lua, "player", event->player);
    if (is_of_block(event->kind)) set_block_fields(lua, event);
    if (is_of_creature(event->kind)) set_creature_fields(lua, event);
    if (event->kind == SCRIPT_EVENT_STRUCTURE) {
        binding_push_event_structure(lua, event);
        lua_setfield(lua, -2, "structure");
    }
    if (event->kind == SCRIPT_EVENT_CHAT) binding_set_text(lua, "text", event->text);
    if (event->kind == SCRIPT_EVENT_HARM) binding_set_integer(lua, "damage", event->wounds);
    if (event->kind == SCRIPT_EVENT_HARM || event->kind == SCRIPT_EVENT_DEATH) {
        binding_set_text(lua, "cause", HARM_NAMES[event->harm]);
        set_player(lua, "attacker", event->attacker);
    }
}

typedef struct Telling {
    const ScriptEvent *event;
    Error *refusal; // NULL after the event
    bool refused;
} Telling;

static void push_key(lua_State *lua, const Telling *telling, bool named) {
    const ScriptEvent *event = telling->event;
    State subject = event->of_item ? event->item : event->state;
    const char *name =
        !named                                  ? ""
        : event->kind == SCRIPT_EVENT_STRUCTURE ? binding_event_structure_kind(lua, event)
        : is_of_creature(event->kind)           ? creature_of(lua, event)->creature->kind
                                      : content_block(pack_of(lua)->content, subject)->name;
    lua_pushfstring(lua, "%s %s %s", telling->refusal != NULL ? "before" : "on",
                    EVENT_NAMES[event->kind], name);
}

// Those for the block or the kind come first, and then those for any. Nobody hears of a creature
// that an earlier function has removed.
static int tell(lua_State *lua) {
    Telling *telling = lua_touserdata(lua, 1);
    bool of_creature = is_of_creature(telling->event->kind);
    for (int named = of_creature || telling->event->kind == SCRIPT_EVENT_STRUCTURE ||
                     is_of_block(telling->event->kind);
         named >= 0 && !telling->refused; named--) {
        if (of_creature && creature_of(lua, telling->event) == NULL) break;
        push_key(lua, telling, named);
        bool heard = lua_rawget(lua, LUA_REGISTRYINDEX) == LUA_TTABLE;
        lua_pop(lua, 1);
        if (!heard) continue;
        if (lua_gettop(lua) == 1) push_event(lua, telling->event);
        push_key(lua, telling, named);
        telling->refused = !callbacks_call_each(lua, 2, telling->refusal != NULL);
    }
    if (telling->refused && lua_type(lua, -1) == LUA_TSTRING) {
        error_set(telling->refusal, "mod_refuses|%s{text}", lua_tostring(lua, -1));
    } else if (telling->refused) {
        error_set(telling->refusal, "mod_forbids|a mod does not allow that");
    }
    return 0;
}

static void tell_pack(Pack *pack, World *world, Telling *telling) {
    const ScriptEvent *event = telling->event;
    unsigned kinds = telling->refusal != NULL ? pack->judges : pack->hears;
    if ((kinds >> event->kind & 1) == 0 || pack->sandbox.lua == NULL) return;
    Error error;
    callbacks_run(pack, world, (Occasion){event->body, event->player, .cause = event->cause}, tell,
                  telling, &error);
}

void callbacks_hear(void *context, World *world, const ScriptEvent *event) {
    const Packs *packs = context;
    for (size_t i = 0; i < packs->count; i++) {
        if (event->kind == SCRIPT_EVENT_START) binding_store_early(packs->items[i], world);
        if (event->kind == SCRIPT_EVENT_TICK) {
            callbacks_tick(packs->items[i], world, event);
        } else {
            tell_pack(packs->items[i], world, &(Telling){.event = event});
        }
    }
}

bool callbacks_allow(void *context, World *world, const ScriptEvent *event, Error *refusal) {
    const Packs *packs = context;
    Telling telling = {event, refusal, false};
    for (size_t i = 0; i < packs->count && !telling.refused; i++)
        tell_pack(packs->items[i], world, &telling);
    return !telling.refused;
}
