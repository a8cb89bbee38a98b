// Making things from others.
#pragma once

#include "sim/items/inventory.h"
#include "space/star_system.h"
#include "voxel/volume.h"

bool item_serves_as(const Content *content, State item, State wanted);

// How many in the slots serve as an item.
int inventory_stock(const Inventory *inventory, const Content *content, State wanted);

bool recipe_applies(const Recipe *recipe, const StarSystem *system);
bool recipe_is_smelted(const Content *content, const Recipe *recipe);

// The stations in a player's reach.
typedef struct Stations {
    int count;
    State blocks[32];
} Stations;

Stations stations_within(const Volume *volume, Box near);
bool stations_allow(const Stations *stations, const Recipe *recipe);

// Makes it once or, with a message that says what is missing, changes nothing.
bool inventory_craft(Inventory *inventory, const Content *content, const Stations *stations,
                     const Recipe *recipe, Error *error);
