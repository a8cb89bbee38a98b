// What players are doing with the furniture near a client, for the picture and for sound. Only
// chunks that are in memory are read.
#pragma once

#include "client/client.h"

typedef struct OpenChest {
    Cell cell;
    Orientation stance; // one that faces no way opens toward whoever was first at it
} OpenChest;

enum { MOST_OPEN_CHESTS = 32 };

typedef struct OpenChests {
    OpenChest items[MOST_OPEN_CHESTS];
    int count;
} OpenChests;

// Those with a lid that anybody has open, on the client's body.
void furniture_list_open(const Client *client, OpenChests *chests);

bool open_chests_have(const OpenChests *chests, Cell cell);

// Where a sleeper lies.
typedef struct Berth {
    Vec3 middle; // of the top of the bed
    Vec3 up, toward_head;
} Berth;

// False unless the player is lying in a bed that the client can see.
bool furniture_find_berth(const Client *client, const Player *player, Berth *berth);

typedef ARRAY(Cell) Furnaces;

// Replaces the list with those that burn within so many blocks of a cell.
void furniture_list_burning(const Client *client, Cell around, int reach, Furnaces *furnaces);
