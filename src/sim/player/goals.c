#include "sim/player/goals.h"

#include "sim/items/crafting.h"

bool goal_applies(const Goal *goal, const StarSystem *system) {
    unsigned kind = system->star != NO_BODY           ? IN_SYSTEM
                    : system->bodies[HOME].space.flat ? IN_FLAT
                                                      : IN_PLANET;
    return (goal->worlds & kind) != 0 && generators_include(goal->generators, system->generator);
}

const Goal *player_next_goal(const Player *player, const Content *content,
                             const StarSystem *system) {
    for (size_t i = 0; i < content->goals.count; i++) {
        const Goal *goal = &content->goals.items[i];
        if ((player->goals >> i & 1) == 0 && goal_applies(goal, system)) return goal;
    }
    return NULL;
}

static bool has(const Inventory *inventory, const Content *content, State item) {
    for (const Slot *slot = inventory->slots; slot < inventory->slots + CARRIED_SLOTS; slot++) {
        if (slot->count > 0 && item_serves_as(content, slot->item, item)) return true;
    }
    return false;
}

void player_note_goals(Player *player, const Content *content, const StarSystem *system) {
    for (size_t i = 0; i < content->goals.count; i++) {
        const Goal *goal = &content->goals.items[i];
        if ((player->goals >> i & 1) != 0 || !goal_applies(goal, system) ||
            !has(&player->inventory, content, goal->item))
            continue;
        player->goals |= 1ULL << i;
        player_announce(player, EVENT_GOAL, player->motion.pose.soles, goal->item);
    }
}
