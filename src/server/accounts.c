#include "server/accounts.h"

#include "base/text.h"

static bool has_key(const Player *player, const uint8_t key[PLAYER_KEY_SIZE]) {
    return player->account.has_key && memcmp(player->account.key, key, PLAYER_KEY_SIZE) == 0;
}

static bool is_banned(const Sim *sim, const uint8_t key[PLAYER_KEY_SIZE]) {
    for (size_t i = 0; i < sim->players.count; i++) {
        if (sim->players.items[i]->account.banned && has_key(sim->players.items[i], key))
            return true;
    }
    return false;
}

bool accounts_check(const World *world, const char *name, const uint8_t key[PLAYER_KEY_SIZE],
                    Error *error) {
    if (!player_check_name(name, error)) return false;
    const Player *player = sim_find_player(&world->sim, name);
    bool is_own = player != NULL && has_key(player, key);
    if (is_own ? player->account.banned
               : is_banned(&world->sim, key) || (player != NULL && player->account.banned))
        return FAIL(error, "banned|you are banned from this server");
    if (is_own || (player != NULL && player->account.handed_over)) return true;
    if (player != NULL && player->account.has_key)
        return FAIL(error,
                    "name_owned|the name %s belongs to another key; choose another, or have an "
                    "admin run 'handover %s'",
                    player->name, player->name);
    // Whoever has it gets the backpack and the rights of the world's owner.
    const char *own = player != NULL ? player->name : name;
    return !(text_mentions(own, FIRST_PLAYER_NAME) && text_mentions(FIRST_PLAYER_NAME, own)) ||
           FAIL(error,
                "name_reserved|the name %s is kept for whoever made this world; choose another, or "
                "have an admin run 'handover %s'",
                name, name);
}

void accounts_claim(Player *player, const uint8_t key[PLAYER_KEY_SIZE]) {
    // The old key may come back before the new one has.
    player->account.handed_over &= has_key(player, key);
    player->account.has_key = true;
    memcpy(player->account.key, key, PLAYER_KEY_SIZE);
}
