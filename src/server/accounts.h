// Who may join over the network, and as whom. A name belongs to the key that first joined with it.
#pragma once

#include "server/world/world.h"

// Whether a key may play under a name, which may be new to the world.
bool accounts_check(const World *world, const char *name, const uint8_t key[PLAYER_KEY_SIZE],
                    Error *error);

// Makes the name of a player who has joined their key's.
void accounts_claim(Player *player, const uint8_t key[PLAYER_KEY_SIZE]);
