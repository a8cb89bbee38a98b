// What a player knows of the way: their waypoints, the places that they have found, and the land
// that they have explored. It is read from the world's saved values when it is first needed, and
// each change is put back there at once, a list or a sheet at a time.
#pragma once

#include "sim/places/explored.h"
#include "sim/places/waypoints.h"
#include "sim/player/player.h"

struct World;

typedef struct PlayerMap {
    Waypoints waypoints, places;
    unsigned revision; // counts the changes to those two, from 1
    bool has_explored; // it has been read
    Explored explored;
    Site looked_from;
} PlayerMap;

void player_map_destroy(PlayerMap *map);

// With the two lists. After changing a waypoint, call world_keep_waypoints.
PlayerMap *world_player_map(struct World *world, const Player *player);
void world_keep_waypoints(struct World *world, const Player *player);

const Explored *world_explored(struct World *world, const Player *player);

// Each tick: adds what those who are online can see.
void world_explore(struct World *world);
