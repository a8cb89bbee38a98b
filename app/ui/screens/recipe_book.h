// The tab of the backpack screen that says what can be made, and from what.
#pragma once

#include "ui/screens/backpack.h"

#define COLOUR_ENOUGH 0x8fe39affU

void recipe_book_page(Backpack *backpack, Ui *ui, World *world, Rect room);

// Opens the book at the first recipe for an item, if there is one.
bool recipe_book_find(Backpack *backpack, const Content *content, State item);
