#include "base/hash.h"
#include "sim/items/equipment.h"
#include "sim/items/sorting.h"
#include "support/testing.h"

enum { KINDS = 3, FIRST_ITEM = 10 };

static void count_items(const Inventory *inventory, int counts[KINDS]) {
    for (int i = 0; i <= INVENTORY_SLOTS; i++) {
        Slot slot = i < INVENTORY_SLOTS ? inventory->slots[i] : inventory->lifted;
        assert_in_range(slot.count, 0, STACK_LIMIT);
        assert_int_equal(slot.item == STATE_AIR, slot.count == 0);
        if (slot.count > 0) counts[slot.item - FIRST_ITEM] += slot.count;
    }
}

// The backpack soon fills, which is where things could be lost.
static void no_sorting_makes_or_loses_anything(void **state) {
    (void)state;
    Inventory inventory = {0};
    int expected[KINDS] = {0};
    int refusals = 0;
    for (uint64_t step = 0; step < 100000; step++) {
        uint64_t bits = hash_mix(step);
        int slot = (int)((bits >> 8) % INVENTORY_SLOTS);
        int kind = (int)((bits >> 16) % KINDS);
        int count = (int)((bits >> 24) % 400) + 1;
        switch (bits % 5) {
        case 0: inventory_click(&inventory, &inventory.slots[slot]); break;
        case 1: inventory_split(&inventory, &inventory.slots[slot]); break;
        case 2: inventory_send(&inventory, slot); break;
        case 3: inventory_put_back(&inventory); break;
        default:
            if (inventory_add(&inventory, (Slot){(State)(FIRST_ITEM + kind), count})) {
                expected[kind] += count;
            } else {
                refusals++;
            }
        }
        int counts[KINDS] = {0};
        count_items(&inventory, counts);
        assert_memory_equal(counts, expected, sizeof counts);
        if (step % 3000 != 0) continue;
        inventory = (Inventory){0};
        expected[0] = expected[1] = expected[2] = 0;
    }
    assert_true(refusals > 1000);
}

static const char *const WARDROBE[] = {"iron_helmet", "hide_helmet", "iron_boots",
                                       "jetpack",     "suit",        "dirt"};

// Each item counts with its uses left, so that swapping two pieces' wear would show too.
static void weigh(const Slot *slots, int count, const State *items, int64_t *sums) {
    for (int i = 0; i < count; i++) {
        assert_int_equal(slots[i].item == STATE_AIR, slots[i].count == 0);
        for (size_t n = 0; n < COUNT_OF(WARDROBE); n++)
            sums[n] += slots[i].item == items[n] ? slots[i].count * (1 + slots[i].life) : 0;
    }
}

static void no_dressing_makes_or_loses_anything_or_wears_it_wrongly(void **state) {
    (void)state;
    static const SortKind kinds[] = {SORT_CLICK, SORT_CLICK, SORT_SPLIT,   SORT_SEND,
                                     SORT_SEND,  SORT_SWAP,  SORT_PUT_BACK};
    const Content *content = test_content();
    State items[COUNT_OF(WARDROBE)];
    for (size_t n = 0; n < COUNT_OF(WARDROBE); n++) items[n] = test_item(WARDROBE[n]);
    int dressed = 0;
    int refusals = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {hash_mix(seed)};
        Inventory inventory = {0};
        Container box = {.block = test_item("lost_box")};
        int64_t expected[COUNT_OF(WARDROBE)] = {0};
        for (int step = 0; step < 2000; step++) {
            Slot stack = slot_of(content, items[random_int(&random, 0, COUNT_OF(items) - 1)], 1);
            if (stack.life > 0) stack.life = random_int(&random, 1, stack.life);
            if (stack.life == 0) stack.count = random_int(&random, 1, 600);
            if (step % 8 == 0 && inventory_add(&inventory, stack))
                weigh(&stack, 1, items, expected);
            Sort sort = {step % 97 == 0 ? SORT_TAKE_ALL
                                        : kinds[random_int(&random, 0, COUNT_OF(kinds) - 1)],
                         random_int(&random, 0, SLOT_CONTAINER + CONTAINER_SLOTS - 1),
                         random_int(&random, 0, HOTBAR_SLOTS - 1)};
            refusals += !sorting_apply(&inventory, step / 50 % 2 == 0 ? &box : NULL, content, false,
                                       sort) &&
                        slot_is_worn(sort.slot);
            for (int worn = SLOT_ARMOUR; worn < CARRIED_SLOTS; worn++)
                assert_true(inventory.slots[worn].count <= 1 &&
                            equipment_fits(content, inventory.slots[worn].item, worn));
            dressed += equipment_armour(&inventory, content) > 0;
            Inventory closed = inventory;
            inventory_put_back(&closed);
            int64_t sums[COUNT_OF(WARDROBE)] = {0};
            weigh(closed.slots, CARRIED_SLOTS, items, sums);
            weigh(box.slots, CONTAINER_SLOTS, items, sums);
            assert_memory_equal(sums, expected, sizeof sums);
        }
    }
    assert_true(dressed > 10000 && refusals > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sorting_makes_or_loses_anything),
        cmocka_unit_test(no_dressing_makes_or_loses_anything_or_wears_it_wrongly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
