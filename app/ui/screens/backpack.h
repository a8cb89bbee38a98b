// The screen on which a player sorts what they carry, takes any block in creative, and crafts in
// survival; and that of a chest or furnace.
#pragma once

#include "ui/screens/slots.h"
#include "ui/toolkit/text_field.h"

// Creative has the first three, and survival the last three.
typedef enum BackpackTab {
    BACKPACK_TAB_BLOCKS,
    BACKPACK_TAB_PAINT,
    BACKPACK_TAB_BACKPACK,
    BACKPACK_TAB_RECIPES,
    BACKPACK_TAB_GOALS,
    BACKPACK_TAB_COUNT
} BackpackTab;

// All zero at the start of play.
typedef struct Backpack {
    int tab; // a BackpackTab
    TextField search;
    int first_row, first_goal;
    int colour[3]; // red, green and blue, 0 to 15
    size_t recipe; // that is open in the book
    SlotDrag drag;
} Backpack;

// The caller puts back what is lifted when either closes.
void backpack_screen(Backpack *backpack, Ui *ui, World *world);
void container_screen(SlotDrag *drag, Ui *ui, World *world, Container *container);
