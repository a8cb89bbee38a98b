// A tick of the whole world, with its scripts: begin it, run each player, and finish it.
#pragma once

#include "server/world/world.h"

void world_begin_tick(World *world);

// What the console holds down for the player is added to the command. The clock is as for
// sim_run_player_at.
void world_run_player(World *world, Player *player, Command command, int64_t clock);

void world_finish_tick(World *world);

// All three, with no command for anyone and every chunk that a player needs.
void world_tick(World *world);

// Call it after changing blocks outside a tick. It commits what is left in the journals, lets the
// scripts hear what has happened, and notes all of the changes for the clients.
void world_follow_changes(World *world);

// For a world that is about to close: whoever is still online leaves. If a mod listens for that,
// the world is saved, with the mod's last changes.
void world_dismiss_all(World *world);
