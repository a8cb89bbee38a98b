#include "sim/player/creature_use.h"

CreatureUse creature_use_of(const Sighting *seen, const Player *player, const Content *content) {
    const Species *species = seen->species;
    const Slot *hand = inventory_hand(&player->inventory);
    State item = player->mode == MODE_SURVIVAL && hand->count == 0 ? STATE_AIR : hand->item;
    bool is_tame = sighting_has(seen, MARK_TAME);
    if (item != STATE_AIR && item == species->produce.tool) return CREATURE_USE_SHEAR;
    if (likings_have(&species->food, item))
        return species->tameable && !is_tame ? CREATURE_USE_TAME : CREATURE_USE_FEED;
    if (content_block(content, item)->item.for_creatures) return CREATURE_USE_ITEM;
    if (species->talks) return CREATURE_USE_TALK;
    if (!is_tame) return CREATURE_USE_NONE;
    if (species->seat > 0) return CREATURE_USE_RIDE;
    return seen->activity == ACTIVITY_SIT ? CREATURE_USE_FOLLOW : CREATURE_USE_STAY;
}

bool creature_use_is_futile(CreatureUse use, const Sighting *seen) {
    bool is_young = sighting_has(seen, MARK_YOUNG);
    return (use == CREATURE_USE_SHEAR && (is_young || sighting_has(seen, MARK_BARE))) ||
           (use == CREATURE_USE_RIDE && (is_young || seen->rider >= 0));
}
