// Showing players forms, and playing them effects.
#pragma once

#include "server/world/world.h"

// Takes the form over, in place of any that the player has. With `container`, they have that open
// for as long.
void world_show_form(World *world, Player *player, Form *form, FormHandler handler,
                     const Site *container);

// Unanswered.
void world_close_form(World *world, Player *player);

// False, with a message, unless it is an answer that the player's form allows.
bool world_answer_form(World *world, Player *player, const FormAnswer *answer, Error *error);

// For one player, or with NO_PLAYER for all who are near it. Past a few in a tick, it is left out.
void world_play_effect(World *world, int player, const Effect *effect);
