// Players coming and going.
#pragma once

#include "server/world/world.h"

// Brings a player online, where they left or, if they are new, at the start. NULL after a failure.
Player *world_join(World *world, const char *name, Error *error);

// The world keeps them.
void world_leave(World *world, Player *player);

// As crowd_find and crowd_find_online.
Player *world_find_player(const World *world, const char *name, Error *error);
Player *world_find_online(const World *world, const char *name, Error *error);

// The first who is online, or else the first of all.
Player *world_first_player(const World *world);

Toolkit *world_toolkit(World *world, const Player *player);

// Puts a player's soles at a place in a body's frame, at rest and upright, and ends any voyage.
void world_teleport(World *world, Player *player, int body, Vec3 soles);
