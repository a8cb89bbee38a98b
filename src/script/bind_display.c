// What a callback can show and play to players.
#include "base/hash.h"
#include "base/text.h"
#include "content/sounds.h"
#include "script/fields.h"
#include "server/world/players.h"
#include "server/world/showing.h"

// In instructions.
enum { SHOWING_COST = 2000, EFFECT_COST = 200 };

// NULL for one who is away and for a server's console, to whom showing anything does nothing.
static Player *check_viewer(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    return player->online && player->id != CONSOLE_PLAYER ? player : NULL;
}

// Each reads from the table on top of the stack.

static Vec3 read_position(lua_State *lua) {
    static const char *const keys[3] = {"x", "y", "z"};
    Vec3 position;
    for (int axis = 0; axis < 3; axis++)
        position.axis[axis] =
            real_in(lua, -1, keys[axis], -COORDINATE_LIMIT, COORDINATE_LIMIT, NAN);
    return position;
}

static Amount read_items(lua_State *lua, const char *key) {
    char name[2 * NAME_SIZE];
    if (lua_getfield(lua, -1, key) != LUA_TTABLE || !text_in(lua, -1, "item", name, sizeof name))
        luaL_error(lua, "an offer needs a price and goods, each a table of an item and a count");
    check_keys_in(lua, -1, " item count ");
    Amount amount = {binding_item(lua, name), (int)real_in(lua, -1, "count", 1, STACK_LIMIT, 1)};
    lua_pop(lua, 1);
    return amount;
}

static void read_element(lua_State *lua, FormElement *element, int size) {
    check_keys_in(lua, -1, " text field switch button slots label value first price goods ");
    if (text_in(lua, -1, "text", element->label, sizeof element->label)) return;
    for (element->kind = ELEMENT_FIELD;
         element->kind < ELEMENT_SLOTS &&
         !text_in(lua, -1, ELEMENT_NAMES[element->kind], element->name, sizeof element->name);
         element->kind++) {}
    if (!text_in(lua, -1, "label", element->label, sizeof element->label))
        memcpy(element->label, element->name, sizeof element->name);
    if (element->kind == ELEMENT_FIELD)
        text_in(lua, -1, "value", element->value, sizeof element->value);
    if (element->kind == ELEMENT_SWITCH) element->on = is_set_in(lua, -1, "value");
    if (element->kind == ELEMENT_BUTTON &&
        (is_set_in(lua, -1, "price") || is_set_in(lua, -1, "goods"))) {
        element->price = read_items(lua, "price");
        element->goods = read_items(lua, "goods");
    }
    if (element->kind != ELEMENT_SLOTS) return;
    if (!is_set_in(lua, -1, "slots"))
        luaL_error(lua,
                   "each element of a form needs one of text, field, switch, button and slots");
    if (size == 0) luaL_error(lua, "a form with slots needs a container");
    element->first = (int)real_in(lua, -1, "first", 1, size, 1) - 1;
    element->count = (int)real_in(lua, -1, "slots", 1, size - element->first, 1);
}

// Returns its number of slots; 0 if the form has none.
static int read_container(lua_State *lua, const Player *player, Site *site) {
    World *world = pack_of(lua)->world;
    int size = 0;
    if (lua_getfield(lua, -1, "container") == LUA_TTABLE) {
        *site = (Site){player->motion.body, cell_of(read_position(lua))};
        if (!player_reaches(player, *site))
            luaL_error(lua, "the container is out of the player's reach");
        const Container *container =
            grid_open_container(sim_grid(&world->sim, site->body), site->cell);
        if (container == NULL) luaL_error(lua, "the block there is no container");
        size = container_size(world->universe->content, container);
    }
    lua_pop(lua, 1);
    return size;
}

typedef struct Answered {
    const Player *player;
    const Form *form;
    const FormAnswer *answer;
} Answered;

static int push_answer(lua_State *lua, void *context) {
    const Answered *answered = context;
    const FormAnswer *answer = answered->answer;
    lua_newtable(lua);
    binding_push_player(lua, answered->player);
    lua_setfield(lua, -2, "player");
    lua_pushstring(lua, answer->button != FORM_DISMISSED
                            ? answered->form->elements[answer->button].name
                            : NULL);
    lua_setfield(lua, -2, "button");
    lua_newtable(lua);
    for (int i = 0; i < answered->form->count; i++) {
        const FormElement *element = &answered->form->elements[i];
        if (element->kind == ELEMENT_FIELD) lua_pushstring(lua, answer->values[i].text);
        if (element->kind == ELEMENT_SWITCH) lua_pushboolean(lua, answer->values[i].on);
        if (element->kind == ELEMENT_FIELD || element->kind == ELEMENT_SWITCH)
            lua_setfield(lua, -2, element->name);
    }
    lua_setfield(lua, -2, "fields");
    return 1;
}

static void finish_form(const FormHandler *handler, World *world, Player *player, const Form *form,
                        const FormAnswer *answer) {
    if (handler->number == 0) return;
    if (answer != NULL)
        binding_call_kept(handler->context, world, player, handler->number, push_answer,
                          &(Answered){player, form, answer});
    binding_forget(handler->context, handler->number);
}

static int show_form(lua_State *lua) {
    Player *player = check_viewer(lua);
    luaL_checktype(lua, 2, LUA_TTABLE);
    if (player == NULL) return 0;
    sandbox_charge(lua, SHOWING_COST);
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    check_keys_in(lua, -1, " title container ");
    Form form = {0};
    Site site;
    int size = read_container(lua, player, &site);
    text_in(lua, -1, "title", form.title, sizeof form.title);
    for (; lua_rawgeti(lua, 2, form.count + 1) != LUA_TNIL; lua_pop(lua, 1)) {
        if (!lua_istable(lua, -1)) return luaL_error(lua, "each element of a form must be a table");
        if (form.count == MOST_FORM_ELEMENTS)
            return luaL_error(lua, "a form may have %d elements", MOST_FORM_ELEMENTS);
        read_element(lua, &form.elements[form.count++], size);
    }
    FormHandler handler = {finish_form, pack_of(lua), lua_isnil(lua, 3) ? 0 : binding_keep(lua, 3)};
    world_show_form(pack_of(lua)->world, player, memory_copy(&form, sizeof form), handler,
                    form_has_slots(&form) ? &site : NULL);
    return 0;
}

static int close_form(lua_State *lua) {
    Player *player = check_viewer(lua);
    if (player != NULL) world_close_form(pack_of(lua)->world, player);
    return 0;
}

static PlayerScreen *check_screen(lua_State *lua) {
    const Player *player = check_viewer(lua);
    return player != NULL ? &world_presence(pack_of(lua)->world, player)->screen : NULL;
}

// Empty for nil.
static void read_line(lua_State *lua, int argument, char text[FORM_TEXT_SIZE]) {
    if (snprintf(text, FORM_TEXT_SIZE, "%s", luaL_optstring(lua, argument, "")) >= FORM_TEXT_SIZE)
        luaL_error(lua, "a line may be %d bytes long", FORM_TEXT_SIZE - 1);
    text_mend_utf8(text);
    sandbox_charge(lua, EFFECT_COST);
}

static int show_line(lua_State *lua) {
    PlayerScreen *screen = check_screen(lua);
    if (screen == NULL) return 0;
    uint64_t key = hash_combine(hash_text(pack_of(lua)->name), hash_text(luaL_checkstring(lua, 2)));
    const char *given = luaL_optstring(lua, 3, NULL);
    double seconds = luaL_optnumber(lua, 4, 1e9);
    luaL_argcheck(lua, seconds > 0 && seconds <= 1e9, 4, "it must be more than 0 seconds");
    char text[FORM_TEXT_SIZE];
    read_line(lua, 3, text);
    int64_t until = pack_of(lua)->world->sim.tick + (int64_t)ceil(seconds * TICKS_PER_SECOND);
    lua_pushboolean(lua, screen_set_line(screen, key, given != NULL ? text : NULL, until));
    return 1;
}

static int show_bar(lua_State *lua) {
    PlayerScreen *screen = check_screen(lua);
    char text[FORM_TEXT_SIZE];
    read_line(lua, 2, text);
    double share = luaL_optnumber(lua, 3, 1);
    luaL_argcheck(lua, share >= 0 && share <= 1, 3, "it must be from 0 to 1");
    if (screen == NULL) return 0;
    Display *display = &screen->display;
    screen->display_revision += strcmp(display->bar, text) != 0 || display->bar_share != share;
    snprintf(display->bar, sizeof display->bar, "%s", text);
    display->bar_share = share;
    return 0;
}

static int show_caption(lua_State *lua) {
    PlayerScreen *screen = check_screen(lua);
    char text[FORM_TEXT_SIZE];
    read_line(lua, 2, text);
    if (screen == NULL) return 0;
    screen->display_revision += strcmp(screen->display.caption, text) != 0;
    snprintf(screen->display.caption, sizeof screen->display.caption, "%s", text);
    return 0;
}

static Prop read_prop(lua_State *lua, uint32_t id) {
    luaL_checktype(lua, 3, LUA_TTABLE);
    check_keys_in(lua, 3, " block x y z holder ");
    char name[STATE_TEXT_SIZE] = "";
    text_in(lua, 3, "block", name, sizeof name);
    Prop prop = {id, binding_state(lua, name), pack_of(lua)->body, read_position(lua), NO_PLAYER};
    if (lua_getfield(lua, 3, "holder") != LUA_TNIL) prop.holder = binding_check_player(lua, 4)->id;
    return prop;
}

static int show_prop(lua_State *lua) {
    lua_settop(lua, 3);
    PlayerScreen *screen = check_screen(lua);
    if (screen == NULL) return 0;
    uint32_t id =
        (uint32_t)hash_combine(hash_text(pack_of(lua)->name), hash_text(luaL_checkstring(lua, 2)));
    bool shows = !lua_isnil(lua, 3);
    Prop prop = shows ? read_prop(lua, id) : (Prop){0};
    sandbox_charge(lua, EFFECT_COST);
    lua_pushboolean(lua, screen_set_prop(screen, id, shows ? &prop : NULL));
    return 1;
}

// A bare name is the mod's own sound if it has one, and else the base pack's.
static void check_sound(lua_State *lua, int argument, char name[SOUND_NAME_SIZE]) {
    const Pack *pack = pack_of(lua);
    const char *given = luaL_checkstring(lua, argument);
    const char *const packs[] = {pack->name, "base"};
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        int length = strchr(given, ':') != NULL
                         ? snprintf(name, SOUND_NAME_SIZE, "%s", given)
                         : snprintf(name, SOUND_NAME_SIZE, "%s:%s", packs[i], given);
        if (length < SOUND_NAME_SIZE && content_has_sound(pack->content, name)) return;
    }
    luaL_error(lua, "there is no sound '%s'", given);
}

// From the table on top of the stack. Returns who it is for.
static int read_audience(lua_State *lua, Effect *effect) {
    const Pack *pack = pack_of(lua);
    effect->has_place = is_set_in(lua, -1, "x") || effect->sound[0] == '\0';
    effect->body = pack->body;
    if (effect->has_place) effect->position = read_position(lua);
    if (lua_getfield(lua, -1, "player") == LUA_TNIL) return NO_PLAYER;
    return binding_check_player(lua, lua_gettop(lua))->id;
}

static int play_sound(lua_State *lua) {
    Effect effect = {0};
    check_sound(lua, 1, effect.sound);
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_newtable(lua);
    }
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    check_keys_in(lua, -1, " x y z player volume pitch ");
    effect.volume = real_in(lua, -1, "volume", 0, 1, 1);
    effect.pitch = real_in(lua, -1, "pitch", LOWEST_PITCH, HIGHEST_PITCH, 1);
    sandbox_charge(lua, EFFECT_COST);
    int player = read_audience(lua, &effect);
    world_play_effect(pack_of(lua)->world, player, &effect);
    return 0;
}

static int particles(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    check_keys_in(lua, -1, " x y z player count color spread speed size life glows falls ");
    Effect effect = {.count = (int)real_in(lua, -1, "count", 1, MOST_PARTICLES, 24),
                     .colour = (uint32_t)real_in(lua, -1, "color", 0, 0xffffff, 0xffffff),
                     .spread = real_in(lua, -1, "spread", 0, PARTICLE_LIMIT, 0.4),
                     .speed = real_in(lua, -1, "speed", 0, PARTICLE_LIMIT, 1.5),
                     .size = real_in(lua, -1, "size", 0.01, 1, 0.1),
                     .life = real_in(lua, -1, "life", 0.05, PARTICLE_LIMIT, 1),
                     .glows = is_set_in(lua, -1, "glows"),
                     .falls = is_set_in(lua, -1, "falls")};
    sandbox_charge(lua, EFFECT_COST);
    int player = read_audience(lua, &effect);
    world_play_effect(pack_of(lua)->world, player, &effect);
    return 0;
}

static int set_ambience(lua_State *lua) {
    PlayerScreen *screen = check_screen(lua);
    if (screen == NULL) return 0;
    Display display = screen->display;
    display.replaces_ambience = !lua_isnoneornil(lua, 2);
    display.ambience[0] = '\0';
    if (lua_toboolean(lua, 2)) check_sound(lua, 2, display.ambience);
    display.ambience_volume = luaL_optnumber(lua, 3, 1);
    luaL_argcheck(lua, display.ambience_volume >= 0 && display.ambience_volume <= 1, 3,
                  "it must be from 0 to 1");
    screen->display = display;
    screen->display_revision++;
    return 0;
}

const luaL_Reg DISPLAY_FUNCTIONS[] = {{"show_form", show_form},       {"close_form", close_form},
                                      {"show_line", show_line},       {"show_bar", show_bar},
                                      {"show_caption", show_caption}, {"show_prop", show_prop},
                                      {"play_sound", play_sound},     {"particles", particles},
                                      {"set_ambience", set_ambience}, {NULL, NULL}};
