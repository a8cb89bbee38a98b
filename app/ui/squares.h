// The squares that hold items, and moving stacks between them.
#pragma once

#include "ui/ui.h"

// All zero at first.
typedef struct Sorting {
    bool dragging;        // what is lifted was lifted by the button that is still down
    int source;           // the slot of the backpack that it was lifted from, or NO_WIDGET
    bool chooses;         // beside the palette, where a plain click on the hotbar selects
    Container *container; // that is open, for this pass; or NULL
} Sorting;

// With its tooltip.
Touch square_show(Ui *ui, World *world, Rect rect, Slot slot, bool chosen);

// `slot` is the backpack's or the open container's.
void square_sort(Sorting *sorting, Ui *ui, World *world, Rect rect, Slot *slot);

// The backpack's grid and its hotbar, each from the corner of a rectangle.
void squares_of_grid(Sorting *sorting, Ui *ui, World *world, Rect rect, double side);
void squares_of_hotbar(Sorting *sorting, Ui *ui, World *world, Rect rect, double side);

// What the buttons do, with a button that throws what is lifted.
void squares_explain(Ui *ui, World *world, Rect line);

// To be called last: ends a drag, and draws what is lifted.
void squares_finish(Sorting *sorting, Ui *ui, World *world);
