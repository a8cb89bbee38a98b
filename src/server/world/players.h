// Players coming and going. The scripts hear of both at the next world_follow_changes.
#pragma once

#include "server/world/world.h"

// Brings a player online, where they left or, if they are new, at the start. NULL after a failure.
Player *world_join(World *world, const char *name, Error *error);

// The world keeps them.
void world_leave(World *world, Player *player);

// As crowd_find and crowd_find_online.
Player *world_find_player(const World *world, const char *name, Error *error);
Player *world_find_online(const World *world, const char *name, Error *error);

// The id may be CONSOLE_PLAYER.
Player *world_player(World *world, int id);

// The first who is online, or else the first of all, or else the console's stand-in.
Player *world_first_player(World *world);

Toolkit *world_toolkit(World *world, const Player *player);

Presence *world_presence(World *world, const Player *player);

// Says that a player's name, colours or role have changed.
void world_note_player(World *world, const Player *player);

// Has a player who is online leave, and their client be told why. It fails for a local one.
bool world_expel(World *world, Player *player, Notice reason, Error *error);

// As world_say, unless a mod refuses it or, if it is `limited`, they have said too much of late.
bool world_say_as(World *world, const Player *player, const char *text, bool limited, Error *error);

// Puts a player's soles at a place in a body's frame, at rest and upright, and ends any voyage.
void world_teleport(World *world, Player *player, int body, Vec3 soles);
