// The screen on which a player sorts what they carry, takes any block in creative, and crafts in
// survival.
#pragma once

#include "ui/screens/palette.h"
#include "ui/screens/recipe_book.h"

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
    Palette palette;
    RecipeBook book;
    int first_goal;
    SlotDrag drag;
} Backpack;

// The caller sends ACT_CLOSE when it closes.
void backpack_screen(Backpack *backpack, Ui *ui, Client *client);
