#include "sim/player/creature_use.h"

static bool likes(const Likings *likings, State item) {
    for (int i = 0; i < likings->count; i++) {
        if (likings->items[i] == item) return true;
    }
    return false;
}

CreatureUse creature_use_of(const Sighting *seen, const Player *player, const Content *content) {
    const Species *species = seen->species;
    const Slot *hand = inventory_hand(&player->inventory);
    State item = player->mode == MODE_SURVIVAL && hand->count == 0 ? STATE_AIR : hand->item;
    bool is_tame = sighting_has(seen, MARK_TAME);
    bool is_grown = !sighting_has(seen, MARK_YOUNG);
    if (item != STATE_AIR && item == species->produce.tool)
        return is_grown && !sighting_has(seen, MARK_BARE) ? CREATURE_USE_SHEAR : CREATURE_USE_NONE;
    if (likes(&species->food, item))
        return species->tameable && !is_tame ? CREATURE_USE_TAME : CREATURE_USE_FEED;
    if (!is_tame || content_block(content, item)->scripted) return CREATURE_USE_NONE;
    if (species->seat > 0)
        return is_grown && seen->rider < 0 ? CREATURE_USE_RIDE : CREATURE_USE_NONE;
    return seen->activity == ACTIVITY_SIT ? CREATURE_USE_FOLLOW : CREATURE_USE_STAY;
}
