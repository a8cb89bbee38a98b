#include "support/stock.h"

#include "support/player_stage.h"

const char *const STOCK_NAMES[STOCK_ITEMS] = {"dirt", "chest", "planks"};

static State item_at(const Content *content, int index) {
    StateChoice choice;
    if (!state_from_text(content, STOCK_NAMES[index], &choice, &(Error){0})) abort();
    return item_of(content, choice.in_region[0]);
}

static void add(Stock *stock, const State items[STOCK_ITEMS], Slot slot) {
    for (int i = 0; i < STOCK_ITEMS; i++) {
        if (items[i] != slot.item) continue;
        stock->counts[i] += slot.count;
        return;
    }
    assert_int_equal(slot.count, 0);
}

Stock stock_count(const Sim *sim, const Box *rooms, int room_count) {
    const Volume *volume = sim_grid(sim, HOME)->volume;
    State items[STOCK_ITEMS];
    for (int i = 0; i < STOCK_ITEMS; i++) items[i] = item_at(volume->content, i);
    Stock stock = {0};
    for (size_t id = 0; id < sim->players.count; id++) {
        const Inventory *inventory = &sim->players.items[id]->inventory;
        add(&stock, items, inventory->lifted);
        for (int i = 0; i < CARRIED_SLOTS; i++) add(&stock, items, inventory->slots[i]);
    }
    MAP_EACH (const Entity, entity, &sim->entities.by_id) {
        add(&stock, items, entity->drop.stack);
    }
    MAP_EACH (const Container, container, &sim_grid(sim, HOME)->containers.by_cell) {
        for (int i = 0; i < CONTAINER_SLOTS; i++) add(&stock, items, container->slots[i]);
    }
    for (int i = 0; i < room_count; i++) {
        EACH_CELL (cell, rooms[i]) {
            State item = test_drop(volume_get(volume, cell));
            add(&stock, items, (Slot){item, item != STATE_AIR});
        }
    }
    return stock;
}

bool stock_equal(Stock a, Stock b) { return memcmp(&a, &b, sizeof a) == 0; }

static Command random_command(Random *random, Region region) {
    static const unsigned habits[] = {HOLD(DIG),     HOLD(DIG),
                                      HOLD(PLACE),   HOLD(PLACE) | HOLD(SNEAK),
                                      HOLD(THROW),   HOLD(FORWARD) | HOLD(JUMP),
                                      HOLD(FORWARD), 0};
    double yaw = 2 * M_PI * random_unit(random);
    double pitch = -0.2 - random_unit(random);
    return (Command){
        .held = habits[random_int(random, 0, COUNT_OF(habits) - 1)],
        .aims = true,
        .aim = {orientation_turn(orientation_upright(region), vec3_of(cos(yaw), 0, sin(yaw))),
                cos(pitch), sin(pitch)}};
}

// All reach for the same few slots.
static bool sort(Client *client, Random *random) {
    static const SortKind kinds[] = {SORT_CLICK,  SORT_CLICK,    SORT_SPLIT,
                                     SORT_SEND,   SORT_SEND,     SORT_SWAP,
                                     SORT_SELECT, SORT_PUT_BACK, SORT_TAKE_ALL};
    int slot = random_int(random, 0, 2) + (random_unit(random) < 0.5 ? SLOT_CONTAINER : 0);
    Act act = {random_unit(random) < 0.05 ? ACT_THROW : ACT_SORT, .slot = slot, .count = 3,
               .sort = {kinds[random_int(random, 0, COUNT_OF(kinds) - 1)], slot,
                        random_int(random, 0, 2)}};
    return client_act(client, act, &(Error){0}) && slot >= SLOT_CONTAINER &&
           client_container(client) != NULL;
}

bool stock_handle(Client *client, Random *random, Command *command) {
    double luck = random_unit(random);
    bool has_sorted = luck > 0.8 && sort(client, random);
    if (random_unit(random) < 0.015)
        *command = random_command(random, client_player(client)->motion.pose.region);
    if (command_holds(command, ACTION_PLACE) && luck > 0.9) {
        State item = item_at(client_content(client), random_int(random, 0, STOCK_ITEMS - 1));
        client_act(client, (Act){ACT_SORT, .sort = {SORT_HOLD, .item = item}}, &(Error){0});
    }
    return has_sorted;
}
