// The slots that hold items, and moving stacks between them.
#pragma once

#include "ui/toolkit/ui.h"

// All zero at first.
typedef struct SlotDrag {
    bool dragging;        // what is lifted was lifted by the button that is still down
    int source;           // the slot of the backpack that it was lifted from, or NO_WIDGET
    bool chooses;         // beside the palette, where a plain click on the hotbar selects
    Container *container; // that is open, for this pass; or NULL
} SlotDrag;

// With its tooltip.
Interaction slot_show(Ui *ui, World *world, Rect rect, Slot slot, bool chosen);

// `slot` is the backpack's or the open container's.
void slot_interact(SlotDrag *drag, Ui *ui, World *world, Rect rect, Slot *slot);

// The backpack's grid and its hotbar, each from the corner of a rectangle.
void slots_of_grid(SlotDrag *drag, Ui *ui, World *world, Rect rect, double side);
void slots_of_hotbar(SlotDrag *drag, Ui *ui, World *world, Rect rect, double side);

// What the buttons do, with a button that throws what is lifted.
void slots_explain(Ui *ui, World *world, Rect line);

// To be called last: ends a drag, and draws what is lifted.
void slots_finish(SlotDrag *drag, Ui *ui, World *world);
