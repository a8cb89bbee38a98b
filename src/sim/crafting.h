// Making things from others, and the goals that this leads through.
#pragma once

#include "sim/player.h"

bool item_serves_as(const Content *content, State item, State wanted);

// How many in the slots serve as an item.
int inventory_stock(const Inventory *inventory, const Content *content, State wanted);

bool recipe_is_smelted(const Content *content, const Recipe *recipe);

// The stations in a player's reach.
typedef struct Stations {
    int count;
    State blocks[32];
} Stations;

Stations stations_near(const Player *player, Volume *volume);
bool stations_allow(const Stations *stations, const Recipe *recipe);

// Makes it once or, with a message that says what is missing, changes nothing.
bool player_craft(Inventory *inventory, const Content *content, const Stations *stations,
                  const Recipe *recipe, Error *error);

bool goal_applies(const Goal *goal, const StarSystem *system);

// The first that applies and has not been reached, or NULL.
const Goal *player_next_goal(const Player *player, const Content *content,
                             const StarSystem *system);

void player_note_goals(Player *player, const Content *content, const StarSystem *system);
