#include "content/yield.h"

#include "base/hash.h"
#include "content/state_text.h"

static int drops_of(const Content *content, State state, Loot drops[MAX_DROPS]) {
    const StateInfo *info = content_state(content, state);
    if (info->block->shape == SHAPE_NONE || info->block->shape == SHAPE_LIQUID) return 0;
    if (info->guise->drops_other) {
        memcpy(drops, info->guise->drops, sizeof info->guise->drops);
        return info->guise->drop_count;
    }
    drops[0] = (Loot){item_of(content, state), 1, 1, CERTAIN};
    return 1;
}

int loot_yield(const Content *content, const Loot *drops, int drop_count, uint64_t luck, Cell cell,
               Amount stacks[MAX_DROPS]) {
    Random random = {hash_point(luck, cell.x, cell.y, cell.z)};
    int count = 0;
    for (const Loot *drop = drops; drop < drops + drop_count; drop++) {
        int roll = luck != NO_LUCK ? random_int(&random, 1, CERTAIN) : CERTAIN;
        int many = luck != NO_LUCK ? random_int(&random, drop->least, drop->most) : drop->least;
        // What wears does not stack.
        if (content_block(content, drop->item)->item.uses > 0) many = min_int(many, 1);
        if (roll <= drop->chance && many > 0) stacks[count++] = (Amount){drop->item, many};
    }
    return count;
}

int state_yield(const Content *content, State state, uint64_t luck, Cell cell,
                Amount stacks[MAX_DROPS]) {
    Loot drops[MAX_DROPS];
    return loot_yield(content, drops, drops_of(content, state, drops), luck, cell, stacks);
}

int state_possible_yield(const Content *content, State state, State items[MAX_DROPS]) {
    Loot drops[MAX_DROPS];
    int drop_count = drops_of(content, state, drops);
    int count = 0;
    for (const Loot *drop = drops; drop < drops + drop_count; drop++) {
        if (drop->chance > 0 && drop->most > 0) items[count++] = drop->item;
    }
    return count;
}
