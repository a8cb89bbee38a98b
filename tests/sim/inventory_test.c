#include "base/hash.h"
#include "sim/items/inventory.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_sorting_makes_or_loses_anything)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
