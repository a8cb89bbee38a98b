// The tab of the backpack screen that says what a survival player might do next.
#pragma once

#include "ui/screens/backpack.h"

void goals_page(Backpack *backpack, Ui *ui, World *world, Rect room);
