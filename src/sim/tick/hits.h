// What a blow or a missile does to a player.
#pragma once

#include "sim/tick/sim.h"

// Ticks after a hit in which no other lands.
enum { HIT_PAUSE = TICKS_PER_SECOND / 2 };

typedef struct Hit {
    int damage;      // before armour
    Harm harm;       // HARM_BLOW, HARM_CREATURE or HARM_MISSILE
    Culprit culprit; // {BY_SPECIES, species->index} or {BY_PLAYER, player->id}
    Vec3 along;      // the way that it goes, of any length
} Hit;

// Whether a culprit's hits can land on a player at all: by the world's rules, their mode, and the
// grace after a death.
bool sim_can_hit_player(const Sim *sim, const Player *player, Culprit culprit);

// Wounds them by what their armour lets through, wears that, knocks them back, and tells the
// scripts. False if it did not land.
bool sim_hit_player(Sim *sim, Player *player, Hit hit);
