#include "sim/player/bow.h"

#include "sim/items/crafting.h"

// A click is no shot.
#define LEAST_SHARE 0.2

// The share of its speed that a missile has from a bow that is not drawn at all.
#define SLACK_SPEED 0.3

static const Block *block_in_hand(const Player *player, const Content *content) {
    return content_block(content, inventory_hand(&player->inventory)->item);
}

// The first slot with something to shoot, or -1.
static int find_quiver(const Player *player, const Content *content, State wanted) {
    for (int i = 0; wanted != STATE_AIR && i < INVENTORY_SLOTS; i++) {
        const Slot *slot = &player->inventory.slots[i];
        if (i != player->inventory.selected && slot->count > 0 &&
            item_serves_as(content, slot->item, wanted))
            return i;
    }
    return -1;
}

State bow_missile(const Player *player, const Content *content) {
    State wanted = block_in_hand(player, content)->item.shoots;
    int quiver = find_quiver(player, content, wanted);
    if (quiver >= 0) return player->inventory.slots[quiver].item;
    return player->mode == MODE_CREATIVE ? wanted : STATE_AIR;
}

double bow_share(const Player *player, const Content *content) {
    const ItemRules *bow = &block_in_hand(player, content)->item;
    return item_is_bow(bow) ? fmin((double)player->drawn / max_int(bow->draw_ticks, 1), 1) : 0;
}

bool bow_can_draw(const Player *player, const Volume *volume, Error *error) {
    const Content *content = volume->content;
    if (bow_missile(player, content) == STATE_AIR)
        return FAIL(error, "not_carried|the player has no %s{block}",
                    content_block(content, block_in_hand(player, content)->item.shoots)->name);
    return box_contains(volume->space.buildable, cell_of(player->motion.pose.eye)) ||
           FAIL(error, "too_high_to_throw|what is thrown this far from the ground would be lost");
}

static Shot loose(Player *player, const Content *content) {
    const Pose *pose = &player->motion.pose;
    Inventory *inventory = &player->inventory;
    const ItemRules *bow = &block_in_hand(player, content)->item;
    double share = bow_share(player, content);
    double speed = bow->shot_speed * lerp(SLACK_SPEED, 1, share);
    State item = bow_missile(player, content);
    int damage = content_block(content, item)->item.shot_damage;
    Shot shot = {{.item = item},
                 pose->eye,
                 vec3_scale(pose_forward(pose), speed),
                 max_int((int)(damage * share), 1)};
    events_add(&player->events, (Event){EVENT_SHOOT, player->motion.body, pose->eye,
                                        inventory_hand(inventory)->item, speed});
    if (player->mode == MODE_SURVIVAL) {
        shot.stack = slot_take(&inventory->slots[find_quiver(player, content, bow->shoots)], 1);
        player_wear_down(player, &inventory->slots[inventory->selected]);
    }
    return shot;
}

void bow_tick(Player *player, const Volume *volume, bool held, Shot *shot) {
    const Content *content = volume->content;
    bool can_shoot = player->role > ROLE_VISITOR && bow_can_draw(player, volume, &(Error){0});
    if (can_shoot && held) {
        player->drawn += bow_share(player, content) < 1;
        return;
    }
    if (can_shoot && bow_share(player, content) >= LEAST_SHARE) *shot = loose(player, content);
    player->drawn = 0;
}
