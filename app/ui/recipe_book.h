// The survival player's shelves of the backpack screen: what can be made, and what to do next.
#pragma once

#include "ui/backpack.h"

void recipe_book_page(Backpack *backpack, Ui *ui, World *world, Rect room);
void goals_page(Backpack *backpack, Ui *ui, World *world, Rect room);

// Opens the book at the first recipe for an item, if there is one.
bool recipe_book_find(Backpack *backpack, const Content *content, State item);
