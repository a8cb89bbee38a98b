// No sequence of sorting, storing, smelting, crafting, throwing, dressing, shooting, digging, dying
// and reloading makes or loses an item.
#include <stdio.h>

#include "base/hash.h"
#include "sim/player/goals.h"
#include "support/player_console.h"

// An item is worth what it is made of, in shares that keep every recipe here whole. Heat is counted
// apart, in ticks, as the fuel that is left and the smelting that has been done.
typedef struct Worth {
    int64_t wood, stone, iron, heat, arms;
} Worth;

static const struct {
    const char *name;
    Worth worth;
} WORTHS[] = {{"log", {.wood = 8}},       {"planks", {.wood = 2}},
              {"stick", {.wood = 1}},     {"workbench", {.wood = 8}},
              {"chest", {.wood = 16}},    {"stone", {.stone = 1}},
              {"furnace", {.stone = 12}}, {"stone_shovel", {.wood = 2, .stone = 1}},
              {"iron_ore", {.iron = 1}},  {"iron_ingot", {.iron = 1, .heat = 480}},
              {"coal", {.heat = 2880}},   {"arrow", {.arms = 1}},
              {"bow", {.arms = 1 << 10}}, {"iron_helmet", {.arms = 1 << 14}},
              {"suit", {.arms = 1 << 18}}};

static void add(Worth *sum, Slot slot) {
    for (size_t i = 0; slot.count > 0 && i < COUNT_OF(WORTHS); i++) {
        static State items[COUNT_OF(WORTHS)];
        if (items[i] == STATE_AIR) items[i] = test_item(WORTHS[i].name);
        if (items[i] != slot.item) continue;
        sum->wood += WORTHS[i].worth.wood * slot.count;
        sum->stone += WORTHS[i].worth.stone * slot.count;
        sum->iron += WORTHS[i].worth.iron * slot.count;
        sum->heat += WORTHS[i].worth.heat * slot.count;
        sum->arms += WORTHS[i].worth.arms * slot.count;
        return;
    }
    assert_int_equal(slot.count, 0);
}

static const Box ROOM = {{{-4, 21, -4}}, {{4, 31, 4}}};

static Containers *containers_of(World *world) { return &sim_grid(&world->sim, HOME)->containers; }

static Worth count_all(World *world) {
    Worth sum = {0};
    const Inventory *inventory = &lone_player(world)->inventory;
    add(&sum, inventory->lifted);
    for (int i = 0; i < CARRIED_SLOTS; i++) add(&sum, inventory->slots[i]);
    MAP_EACH (const Entity, entity, &world->sim.entities.by_id) {
        add(&sum, entity->drop.stack);
    }
    MAP_EACH (const Container, container, &containers_of(world)->by_cell) {
        for (int n = 0; n < CONTAINER_SLOTS; n++) add(&sum, container->slots[n]);
    }
    EACH_CELL (cell, ROOM) {
        State item = test_drop(volume_get(lone_volume(world), cell));
        add(&sum, (Slot){item, item != STATE_AIR});
    }
    return sum;
}

static void try(Sitting *sitting, const char *verb, const char *word, int count) {
    char line[128];
    snprintf(line, sizeof line, count > 0 ? "%s %s %d" : "%s %s", verb, word, count);
    free(sitting_reply_text(sitting, line));
}

static Container *some_container(World *world, Random *random) {
    Containers *containers = containers_of(world);
    int skipped = random_int(random, 0, max_int((int)containers->by_cell.count - 1, 0));
    MAP_EACH (const Container, container, &containers->by_cell) {
        if (skipped-- == 0) return containers_edit(containers, container->site.cell);
    }
    return NULL;
}

// Only ore and coal go into a furnace, whose other uses would change what things are made of.
static void sort_by_hand(World *world, Random *random) {
    Inventory *inventory = &lone_player(world)->inventory;
    Container *container = some_container(world, random);
    int index = random_int(random, 0, INVENTORY_SLOTS - 1);
    Slot *slot = &inventory->slots[index];
    bool furnace = container != NULL && container_size(test_content(), container) == FURNACE_SLOTS;
    Slot *theirs = container == NULL
                       ? slot
                       : &container->slots[index % container_size(test_content(), container)];
    Slot *there =
        random_unit(random) < 0.5 || (furnace && inventory->lifted.count > 0) ? slot : theirs;
    switch (random_int(random, 0, 5)) {
    case 0: inventory_click(inventory, there); break;
    case 1: inventory_split(inventory, there); break;
    case 2: inventory_send(inventory, index); break;
    case 3: inventory_put_back(inventory); break;
    case 4:
        if (container != NULL) inventory_pour(inventory, theirs);
        break;
    default:
        if (container != NULL &&
            (!furnace || slot->item == test_item("coal") || slot->item == test_item("iron_ore")))
            container_pour(container, test_content(), slot);
    }
}

static void use_arms(Sitting *sitting, Random *random) {
    static const char *const worn[] = {"iron_helmet", "suit"};
    int luck = random_int(random, 0, 5);
    if (luck < 4) {
        try(sitting, luck > 0 ? "equip" : "unequip", worn[random_int(random, 0, 1)], 0);
        return;
    }
    try(sitting, "select", "bow", 0);
    if (inventory_hand(&lone_player(sitting->world)->inventory)->item != test_item("bow")) return;
    sitting_say(sitting, "look %g 1 %g", 4 * random_unit(random) - 2, 4 * random_unit(random) - 2);
    sitting_say(sitting, "hold place");
    sitting_say(sitting, "wait 30");
    sitting_say(sitting, "release");
}

static void act(Sitting *sitting, Random *random) {
    static const char *const made[] = {"planks",  "stick",     "chest",
                                       "furnace", "workbench", "stone_shovel"};
    static const char *const placed[] = {"chest", "furnace", "workbench", "stone"};
    World *world = sitting->world;
    Player *player = lone_player(world);
    int luck = random_int(random, 0, 99);
    if (luck < 5) {
        use_arms(sitting, random);
    } else if (luck < 45) {
        sort_by_hand(world, random);
    } else if (luck < 53) {
        try(sitting, "craft", made[random_int(random, 0, COUNT_OF(made) - 1)],
            random_int(random, 1, 3));
    } else if (luck < 63) {
        sitting_say(sitting, "tp %d.5 21 %d.5", random_int(random, -2, 2),
                    random_int(random, -2, 2));
        sitting_say(sitting, "look %g -1 %g", 2 * random_unit(random) - 1,
                    2 * random_unit(random) - 1);
    } else if (luck < 69) {
        try(sitting, "select", placed[random_int(random, 0, COUNT_OF(placed) - 1)], 0);
        if (inventory_hand(&player->inventory)->item != test_item("iron_ore"))
            try(sitting, "place", "", 0);
    } else if (luck < 73) {
        if (inventory_hand(&player->inventory)->life != 1) try(sitting, "dig", "", 0);
    } else if (luck < 83) {
        try(sitting, "store", luck % 2 == 0 ? "coal" : "iron_ore", random_int(random, 1, 30));
    } else if (luck < 86) {
        try(sitting, "take", "", 0);
    } else if (luck < 90) {
        try(sitting, "throw", luck % 2 == 0 ? "7" : "999", 0);
    } else if (luck < 98) {
        sitting_say(sitting, "wait %d", random_int(random, 1, 200));
    } else if (luck < 99) {
        player->vitals = (Vitals){.wounds = FULL_HEALTH};
        sitting_say(sitting, "wait 1");
    } else {
        sitting_say(sitting, "save");
        sitting_close(sitting);
        sitting_open(sitting);
    }
}

static void nothing_is_made_or_lost(void **unused) {
    (void)unused;
    static const char *const start[] = {"fill -5 20 -5 5 31 5 core",
                                        "fill -4 21 -4 4 31 4 air",
                                        "fly off",
                                        "mode survival",
                                        "tp 0.5 21 0.5",
                                        "give log 3000",
                                        "give iron_ore 2000",
                                        "give coal 1500",
                                        "give workbench 20",
                                        "give chest 20",
                                        "give furnace 20",
                                        "give bow",
                                        "give arrow 99",
                                        "give iron_helmet",
                                        "equip iron_helmet",
                                        "give suit 2",
                                        "set 0 21 3 furnace",
                                        "look 0 -1.1 3",
                                        "store iron_ore 40",
                                        "store coal 10"};
    int deaths = 0;
    int ingots = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Sitting *sitting = sitting_create(64, TERRAIN_EMPTY, 1);
        for (size_t i = 0; i < COUNT_OF(start); i++) sitting_say(sitting, "%s", start[i]);
        // Every other run begins with a backpack that is nearly full.
        sitting_say(sitting, "give stone %d", seed % 2 == 0 ? 500 : 20900);
        Worth first = count_all(sitting->world);
        Worth last = first;
        Random random = {hash_mix(seed)};
        for (int step = 0; step < 1500; step++) {
            int grace = lone_player(sitting->world)->vitals.grace;
            // The furnace has some time to itself first, before it is plundered.
            if (step < 4) sitting_say(sitting, "wait 500");
            act(sitting, &random);
            deaths += lone_player(sitting->world)->vitals.grace > grace;
            if (!box_contains(ROOM, cell_of(lone_player(sitting->world)->motion.pose.eye)))
                sitting_say(sitting, "tp 0.5 21 0.5");
            Worth now = count_all(sitting->world);
            if (now.wood != first.wood || now.stone != first.stone || now.iron != first.iron ||
                now.arms != first.arms || now.heat > first.heat)
                fail_msg("seed %d, step %d", (int)seed, step);
            // Coal goes only as it is burnt, a piece in each furnace at most.
            assert_true(last.heat - now.heat <=
                        2880 * (int64_t)containers_of(sitting->world)->by_cell.count);
            ingots += now.heat > last.heat;
            last = now;
        }
        sitting_destroy(sitting);
    }
    assert_in_range(deaths, 10, 1000);
    assert_in_range(ingots, 10, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_is_made_or_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
