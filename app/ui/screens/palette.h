// The creative player's tabs of the backpack screen: every block, and every colour of paint.
#pragma once

#include "ui/screens/backpack.h"

enum { PALETTE_WIDTH = 624 };

void palette_of_blocks(Backpack *backpack, Ui *ui, World *world, Rect room);
void palette_of_paint(Backpack *backpack, Ui *ui, World *world, Rect room);
