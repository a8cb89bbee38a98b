// Digging: how long it takes, what it needs and wears, and what it gives.
#include "sim/placement.h"
#include "sim/player.h"

// Ticks between two blows.
enum { BLOW_PERIOD = 16 };

static const ItemRules *tool_for(const Player *player, const Content *content, const Block *block) {
    const Slot *hand = inventory_hand(&player->inventory);
    const ItemRules *tool = &content_block(content, hand->item)->item;
    return hand->count > 0 && tool->tool != TOOL_NONE && tool->tool == block->rules.dug_with ? tool
                                                                                             : NULL;
}

bool player_can_dig(const Player *player, const Content *content, const Block *block,
                    Error *error) {
    if (block->unbreakable) return FAIL(error, "%s cannot be dug", block->name);
    const ItemRules *tool = tool_for(player, content, block);
    if (player->mode == MODE_CREATIVE || (tool != NULL ? tool->tier : 0) >= block->rules.tier)
        return true;
    const Block *least = content_least_tool(content, block);
    return least != NULL ? FAIL(error, "%s needs a %s or better", block->name, least->name)
                         : FAIL(error, "%s cannot be dug", block->name);
}

static void wear(Player *player, const Block *block) {
    Slot *hand = &player->inventory.slots[player->inventory.selected];
    if (hand->life == 0 || block->shape == SHAPE_PLANT || --hand->life > 0) return;
    player_announce(player, EVENT_BREAK, player->motion.pose.eye, hand->item);
    *hand = (Slot){0};
}

bool player_dig(Player *player, Things *things, Volume *volume, Deed *deed, Error *error) {
    RayHit hit;
    if (!player_require_target(player, volume, &hit, error)) return false;
    const Content *content = volume->content;
    *deed = (Deed){hit.cell, volume_get(volume, hit.cell)};
    const Block *block = content_block(content, deed->state);
    if (!player_can_dig(player, content, block, error)) return false;
    Cell other;
    if (door_other_half(volume, hit.cell, &other)) volume_set(volume, other, STATE_AIR);
    volume_set(volume, hit.cell, STATE_AIR);
    player_report(player, things, EVENT_DIG, HAPPENING_DIG, deed);
    if (player->mode == MODE_CREATIVE) return true;
    wear(player, block);
    player_receive(player, things, hit.cell, slot_of(content, state_drop(content, deed->state), 1));
    return true;
}

bool player_keep_digging(Player *player, Things *things, Volume *volume) {
    Digging *digging = &player->digging;
    RayHit hit;
    Error refusal;
    if (!player_target(player, volume, &hit)) {
        digging->done = 0;
        return false;
    }
    State state = volume_get(volume, hit.cell);
    const Block *block = content_block(volume->content, state);
    if (!player_can_dig(player, volume->content, block, &refusal)) {
        digging->done = 0;
        player_announce(player, EVENT_REFUSAL, cell_centre(hit.cell), state);
        return true;
    }
    const ItemRules *tool = tool_for(player, volume->content, block);
    int done = cell_equal(hit.cell, digging->cell) ? digging->done : 0;
    *digging = (Digging){hit.cell, done + 1,
                         max_int(block->rules.hardness / (tool != NULL ? tool->speed : 1), 1)};
    if (digging->done < digging->needed) {
        if (done % BLOW_PERIOD == 0)
            player_announce(player, EVENT_BLOW, cell_centre(hit.cell), state);
        return false;
    }
    digging->done = 0;
    return player_dig(player, things, volume, &(Deed){0}, &refusal);
}
