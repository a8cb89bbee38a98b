// The tab of the backpack screen that says what a survival player might do next.
#pragma once

#include "ui/screens/recipe_book.h"

// True if the player has chosen a goal, at whose recipe the book is now open.
bool goals_page(int *first_row, RecipeBook *book, Ui *ui, const Client *client, Rect room);
