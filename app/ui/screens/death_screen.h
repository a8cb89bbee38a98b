// What killed the player, and where their backpack lies. They have already come back.
#pragma once

#include "ui/toolkit/ui.h"

// All zero at first.
typedef struct DeathScreen {
    double opened_at;                    // seconds
    char waking[2 * ERROR_MESSAGE_SIZE]; // why they woke elsewhere than in bed, or empty
} DeathScreen;

// True when the player goes on.
bool death_screen(const DeathScreen *screen, Ui *ui, const Client *client);
