// The screen on which a player sorts what they carry, takes any block in creative, and crafts in
// survival; and that of a chest or furnace.
#pragma once

#include "ui/field.h"
#include "ui/squares.h"

// Creative has the first three, and survival the last three.
typedef enum Shelf {
    SHELF_BLOCKS,
    SHELF_PAINT,
    SHELF_BACKPACK,
    SHELF_RECIPES,
    SHELF_GOALS,
    SHELF_COUNT
} Shelf;

// All zero at the start of play.
typedef struct Backpack {
    int shelf; // a Shelf
    TextField search;
    int first_row, first_goal;
    int colour[3]; // red, green and blue, 0 to 15
    size_t recipe; // that is open in the book
    Sorting sorting;
} Backpack;

// The caller puts back what is lifted when either closes.
void backpack_screen(Backpack *backpack, Ui *ui, World *world);
void container_screen(Sorting *sorting, Ui *ui, World *world, Container *container);
