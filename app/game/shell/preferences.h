// Reading the settings, putting them into effect on the window and the sound, and storing them.
#pragma once

#include "game/shell/shell.h"

typedef struct Preferences {
    Settings applied, stored;
    double changed_at; // when the settings last were
    bool warned;       // that they cannot be saved
    bool broken;       // the file is, so it is written only for what the player changes
} Preferences;

// Fills in `settings`, with the defaults for what cannot be read; `fault` then says what that is.
bool preferences_load(Preferences *preferences, Settings *settings, Error *fault);

// Brings into effect what differs from `applied` or, with `all`, everything.
void preferences_apply(const Preferences *preferences, Shell *shell, bool all);

// To be called once the world has followed them too.
void preferences_mark_applied(Preferences *preferences, Shell *shell);

void preferences_store(Preferences *preferences, Shell *shell);
