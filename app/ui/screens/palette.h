// The creative player's tabs of the backpack screen: every block, and every colour of paint.
#pragma once

#include "ui/screens/slots.h"
#include "ui/toolkit/text_field.h"

enum { PALETTE_WIDTH = 624 };

typedef struct Palette {
    TextField search;
    int first_row;
    int colour[3]; // red, green and blue, 0 to 15
} Palette;

void palette_of_blocks(Palette *palette, SlotDrag *drag, Ui *ui, Client *client, Rect room);
void palette_of_paint(Palette *palette, SlotDrag *drag, Ui *ui, Client *client, Rect room);
