// The screen on which a player sorts what they carry and, in creative, takes any block or colour.
#pragma once

#include "ui/field.h"

typedef enum Shelf { SHELF_BLOCKS, SHELF_PAINT, SHELF_BACKPACK, SHELF_COUNT } Shelf;

// All zero at the start of play.
typedef struct Backpack {
    int shelf; // a Shelf
    TextField search;
    int first_row;
    int colour[3]; // red, green and blue, 0 to 15

    bool dragging; // what is lifted was lifted by the button that is still down
    int source;    // the slot that it was lifted from; NO_WIDGET for the palette
} Backpack;

// The caller puts back what is lifted when the screen closes.
void backpack_screen(Backpack *backpack, Ui *ui, World *world);

// One of the squares that hold items, with its tooltip.
Touch backpack_square(Ui *ui, World *world, Rect rect, Slot slot, bool chosen);
