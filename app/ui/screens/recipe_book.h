// The tab of the backpack screen that says what can be made, and from what.
#pragma once

#include "ui/screens/slots.h"
#include "ui/toolkit/text_field.h"

#define COLOUR_ENOUGH 0x8fe39affU

// All zero at first.
typedef struct RecipeBook {
    TextField search;
    int first_row;
    size_t recipe; // that is open
} RecipeBook;

void recipe_book_page(RecipeBook *book, Ui *ui, Client *client, Rect room);

// Opens the book at the first recipe for an item, if there is one.
bool recipe_book_find(RecipeBook *book, const Client *client, State item);
