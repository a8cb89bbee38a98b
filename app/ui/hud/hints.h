// The first minutes' lessons. Each shows until it has been followed, or for long enough, and is
// then never shown again.
#pragma once

#include "ui/toolkit/ui.h"

// All zero at the start of play.
typedef struct Hints {
    unsigned followed;   // a bit for each lesson, since play began
    double shown, since; // seconds: of this lesson, and since it was followed
    double walked;       // blocks
    int urgent;          // a lesson that has cut in, or 0
    uint64_t cursor;     // into the player's events
} Hints;

void hints_note_backpack(Hints *hints);
void hints_note_map(Hints *hints);

// `seen` has a bit for each lesson that is over.
void hints_advance(Hints *hints, const Client *client, int *seen, double seconds);

void hints_draw(const Hints *hints, Ui *ui, const Client *client);
