// The slots of a player or of a container. An object names whose they are, and finds them afresh
// each time, so one whose block has gone has none.
#include "script/binding.h"
#include "server/world/players.h"
#include "sim/tick/commit.h"

enum { ACCESS_COST = 100 };

typedef struct Holder {
    int player; // or NO_PLAYER, for the container at `site`
    Site site;
    bool worn; // it is the player's armour and gear
} Holder;

typedef struct Slots {
    Slot *items;
    int count;
    Inventory *inventory; // one of these two, or neither
    Container *container;
    Inventory *wearer; // whose worn slots they are, or NULL
} Slots;

static void push_holder(lua_State *lua, Holder holder) {
    *(Holder *)lua_newuserdatauv(lua, sizeof holder, 0) = holder;
    luaL_setmetatable(lua, INVENTORY_CLASS);
}

static Container *find_container(lua_State *lua, Site site) {
    Grid *grid = sim_grid(&pack_of(lua)->world->sim, site.body);
    binding_load_chunks(lua, grid->volume, box_of_cell(site.cell));
    if (grid->volume->journal.count > 0) binding_commit(pack_of(lua));
    return grid_open_container(grid, site.cell);
}

static Slots slots_of_player(Player *player) {
    return (Slots){player->inventory.slots, INVENTORY_SLOTS, .inventory = &player->inventory};
}

static Slots check_slots(lua_State *lua) {
    const Holder *holder = luaL_checkudata(lua, 1, INVENTORY_CLASS);
    sandbox_charge(lua, ACCESS_COST);
    if (holder->worn) {
        Inventory *wearer = &world_player(pack_of(lua)->world, holder->player)->inventory;
        return (Slots){wearer->slots + SLOT_ARMOUR, CARRIED_SLOTS - SLOT_ARMOUR, .wearer = wearer};
    }
    if (holder->player != NO_PLAYER)
        return slots_of_player(world_player(pack_of(lua)->world, holder->player));
    Container *container = find_container(lua, holder->site);
    if (container == NULL) return (Slots){0};
    return (Slots){container->slots, container_size(pack_of(lua)->content, container),
                   .container = container};
}

static Slot *check_slot(lua_State *lua, Slots slots) {
    lua_Integer number = luaL_checkinteger(lua, 2);
    if (number < 1 || number > slots.count)
        luaL_argerror(lua, 2, lua_pushfstring(lua, "the slot must be from 1 to %d", slots.count));
    return &slots.items[number - 1];
}

// Paint of another colour is another item.
static void push_item(lua_State *lua, State item) {
    const Block *block = content_block(pack_of(lua)->content, item);
    char text[STATE_TEXT_SIZE];
    state_to_text(pack_of(lua)->content, item, text);
    lua_pushstring(lua, block->shape == SHAPE_PAINT ? text : block->name);
}

static int count_in(Slots slots, State item) {
    int count = slots.inventory != NULL && slots.inventory->lifted.item == item
                    ? slots.inventory->lifted.count
                    : 0;
    for (int i = 0; i < slots.count; i++)
        count += slots.items[i].item == item ? slots.items[i].count : 0;
    return count;
}

static bool put_on(Inventory *wearer, const Content *content, Slot stack) {
    for (int worn = SLOT_ARMOUR; stack.count == 1 && worn < CARRIED_SLOTS; worn++) {
        if (wearer->slots[worn].item == STATE_AIR &&
            equipment_exchange(wearer, content, worn, &stack))
            return true;
    }
    return false;
}

static bool add_to(Slots slots, const Content *content, Slot stack) {
    if (slots.wearer != NULL) return put_on(slots.wearer, content, stack);
    if (slots.inventory != NULL) return inventory_add(slots.inventory, stack);
    if (slots.container == NULL) return false;
    Container after = *slots.container;
    container_pour(&after, content, &stack);
    if (stack.count == 0) *slots.container = after;
    return stack.count == 0;
}

static bool take_from(Slots slots, Slot wanted) {
    if (count_in(slots, wanted.item) < wanted.count) return false;
    for (int i = 0; i < slots.count + (slots.inventory != NULL); i++) {
        Slot *slot = i < slots.count ? &slots.items[i] : &slots.inventory->lifted;
        if (slot->item == wanted.item && slot->count > 0 && wanted.count > 0)
            wanted.count -= slot_take(slot, min_int(slot->count, wanted.count)).count;
    }
    return true;
}

static int size(lua_State *lua) {
    lua_pushinteger(lua, check_slots(lua).count);
    return 1;
}

static int get(lua_State *lua) {
    const Slot *slot = check_slot(lua, check_slots(lua));
    if (slot->item == STATE_AIR) {
        lua_pushnil(lua);
    } else {
        push_item(lua, slot->item);
    }
    lua_pushinteger(lua, slot->count);
    if (slot->life > 0) lua_pushinteger(lua, slot->life);
    return slot->life > 0 ? 3 : 2;
}

static int set(lua_State *lua) {
    Slots slots = check_slots(lua);
    Slot *slot = check_slot(lua, slots);
    Slot stack = lua_isnoneornil(lua, 3) ? (Slot){0} : binding_check_stack(lua, 3);
    luaL_argcheck(lua, stack.life == 0 || stack.count == 1, 4, "an item that wears does not stack");
    lua_Integer life = luaL_optinteger(lua, 5, stack.life);
    if (life > stack.life || life < (stack.life > 0))
        luaL_argerror(lua, 5,
                      lua_pushfstring(lua, "the uses left must be from %d to %d", stack.life > 0,
                                      stack.life));
    stack.life = (int)life;
    if (slots.wearer != NULL)
        luaL_argcheck(lua,
                      stack.count <= 1 && equipment_fits(pack_of(lua)->content, stack.item,
                                                         (int)(slot - slots.wearer->slots)),
                      3, "that cannot be worn in this slot");
    // What is on the pointer must not lose its place.
    if (slots.inventory != NULL) {
        Inventory after = *slots.inventory;
        after.slots[slot - slots.items] = stack;
        if (!inventory_add(&after, (Slot){0})) {
            lua_pushboolean(lua, false);
            return 1;
        }
    }
    *slot = stack;
    lua_pushboolean(lua, true);
    return 1;
}

static int count(lua_State *lua) {
    lua_pushinteger(lua, count_in(check_slots(lua), binding_check_item(lua, 2)));
    return 1;
}

static int give(lua_State *lua) {
    Slots slots = check_slots(lua);
    lua_pushboolean(lua, add_to(slots, pack_of(lua)->content, binding_check_stack(lua, 2)));
    return 1;
}

static int take(lua_State *lua) {
    Slots slots = check_slots(lua);
    lua_pushboolean(lua, take_from(slots, binding_check_stack(lua, 2)));
    return 1;
}

static int items(lua_State *lua) {
    Slots slots = check_slots(lua);
    lua_newtable(lua);
    for (int i = 0; i < slots.count + (slots.inventory != NULL); i++) {
        const Slot *slot = i < slots.count ? &slots.items[i] : &slots.inventory->lifted;
        if (slot->count == 0) continue;
        sandbox_charge(lua, ACCESS_COST);
        push_item(lua, slot->item);
        lua_pushinteger(lua, count_in(slots, slot->item));
        lua_rawset(lua, -3);
    }
    return 1;
}

const luaL_Reg INVENTORY_METHODS[] = {{"size", size},   {"get", get},   {"set", set},
                                      {"count", count}, {"give", give}, {"take", take},
                                      {"items", items}, {NULL, NULL}};

static int player_inventory(lua_State *lua) {
    push_holder(lua, (Holder){.player = binding_check_player(lua, 1)->id});
    return 1;
}

static int player_equipment(lua_State *lua) {
    push_holder(lua, (Holder){.player = binding_check_player(lua, 1)->id, .worn = true});
    return 1;
}

static int give_to(lua_State *lua, Player *player, int first) {
    lua_pushboolean(lua, inventory_add(&player->inventory, binding_check_stack(lua, first)));
    return 1;
}

static int take_of(lua_State *lua, Player *player, int first) {
    lua_pushboolean(lua, take_from(slots_of_player(player), binding_check_stack(lua, first)));
    return 1;
}

static int player_give(lua_State *lua) { return give_to(lua, binding_check_player(lua, 1), 2); }
static int player_take(lua_State *lua) { return take_of(lua, binding_check_player(lua, 1), 2); }

static int player_open(lua_State *lua) {
    Player *player = binding_check_player(lua, 1);
    Site site = {pack_of(lua)->body, binding_check_cell(lua, 2)};
    const Container *container =
        player->online && player_reaches(player, site) ? find_container(lua, site) : NULL;
    if (container != NULL) {
        player->has_opened = true;
        player->opened = site;
        player_announce(player, EVENT_USE, cell_centre(site.cell), container->block);
    }
    lua_pushboolean(lua, container != NULL);
    return 1;
}

const luaL_Reg CARRYING_METHODS[] = {
    {"inventory", player_inventory}, {"equipment", player_equipment}, {"give", player_give},
    {"take", player_take},           {"open", player_open},           {NULL, NULL}};

static int give_here(lua_State *lua) { return give_to(lua, binding_player_here(lua), 1); }
static int take_here(lua_State *lua) { return take_of(lua, binding_player_here(lua), 1); }

static int container_at(lua_State *lua) {
    Cell cell = binding_reach_cell(lua, 1);
    if (volume_info(binding_grid(lua)->volume, cell)->block->rules.use >= USE_CHEST) {
        push_holder(lua, (Holder){NO_PLAYER, .site = {pack_of(lua)->body, cell}});
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int drop(lua_State *lua) {
    enum { DROP_COST = 5000 };
    Cell cell = binding_check_cell(lua, 1);
    Slot stack = binding_check_stack(lua, 4);
    const Grid *grid = binding_grid(lua);
    bool inside = box_contains(grid->volume->space.buildable, cell);
    Sim *sim = &pack_of(lua)->world->sim;
    Step *step = history_find(&sim->history, pack_of(lua)->cause);
    TransferContext context = sim_transfer_context(
        sim, grid->body, step != NULL && step->body == grid->body ? step : NULL);
    while (inside && stack.count > 0) {
        sandbox_charge(lua, DROP_COST);
        transfer_spill_stack(&context, cell, slot_take(&stack, stack.life > 0 ? 1 : stack.count));
    }
    lua_pushboolean(lua, inside);
    return 1;
}

const luaL_Reg ITEM_FUNCTIONS[] = {{"give", give_here},
                                   {"take", take_here},
                                   {"container", container_at},
                                   {"drop", drop},
                                   {NULL, NULL}};
