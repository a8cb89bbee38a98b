#include "sim/tick/blows.h"

#include "sim/creatures/senses.h"
#include "sim/tick/encounters.h"
#include "sim/tick/hits.h"

enum { BARE_HANDED = 1 };

static int strength_of(const Player *player, const Content *content) {
    const Slot *hand = inventory_hand(&player->inventory);
    bool holds = hand->count > 0 || player->mode == MODE_CREATIVE;
    return max_int(holds ? content_block(content, hand->item)->item.damage : 0, BARE_HANDED);
}

static bool hit_player(Sim *sim, Player *victim, Hit hit, int *damage, Error *error) {
    int wounds = victim->vitals.wounds;
    if (!sim_hit_player(sim, victim, hit))
        return FAIL(error, "cannot_be_hurt|%s cannot be hurt just now", victim->name);
    *damage = victim->vitals.wounds - wounds;
    return true;
}

bool blow_strike(Sim *sim, Player *player, Aimed target, Vec3 along, int *damage, Error *error) {
    int strength = strength_of(player, sim_volume(sim, player)->content);
    if (target.kind == TARGET_PLAYER) {
        Hit hit = {strength, HARM_BLOW, {BY_PLAYER, player->id}, along};
        if (!hit_player(sim, sim->players.items[target.id], hit, damage, error)) return false;
    } else {
        Wound wound = {strength, along, target_player(player)};
        *damage = sim_hurt_creature(sim, entities_find(&sim->entities, target.id), wound, error);
        if (*damage == 0) return false;
    }
    if (player->mode == MODE_SURVIVAL)
        player_wear_down(player, &player->inventory.slots[player->inventory.selected]);
    return true;
}
