// The slots that hold items, and moving stacks between them.
#pragma once

#include "ui/toolkit/ui.h"

// All zero at first.
typedef struct SlotDrag {
    bool dragging; // what is lifted was lifted by the button that is still down
    int source;    // the slot of the backpack that it was lifted from, or NO_WIDGET
    bool chooses;  // beside the palette, where a plain click on the hotbar selects
} SlotDrag;

// With its tooltip.
Interaction slot_show(Ui *ui, const Client *client, Rect rect, Slot slot, bool chosen);

// A slot of the backpack or of the open container, numbered as in a Sort.
void slot_interact(SlotDrag *drag, Ui *ui, Client *client, Rect rect, int slot);

// Asks the server to do that. False if it cannot be done.
static inline bool request_sort(Client *client, Sort sort) {
    return client_act(client, (Act){.kind = ACT_SORT, .sort = sort}, &(Error){0});
}

// The backpack's grid and its hotbar, each from the corner of a rectangle.
void slots_of_grid(SlotDrag *drag, Ui *ui, Client *client, Rect rect, double side);
void slots_of_hotbar(SlotDrag *drag, Ui *ui, Client *client, Rect rect, double side);

// Armour and gear in one row, under their names.
enum { WORN_SIDE = 40, EQUIPMENT_HEIGHT = WORN_SIDE + 20 };
void slots_of_equipment(SlotDrag *drag, Ui *ui, Client *client, Rect rect);

// What the buttons do, with a button that throws what is lifted.
void slots_explain(Ui *ui, Client *client, Rect line);

// To be called last: ends a drag, and draws what is lifted.
void slots_finish(SlotDrag *drag, Ui *ui, Client *client);

// For the backpack or, with SLOT_CONTAINER, the open chest.
void slots_sort_button(Ui *ui, Client *client, Rect rect, int first_slot);
