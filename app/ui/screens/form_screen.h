// A mod's form: its elements in a column that scrolls and, if it has slots, the backpack under it.
#pragma once

#include "ui/screens/slots.h"
#include "ui/toolkit/text_field.h"

// All zero at first.
typedef struct FormScreen {
    uint32_t id; // of the form that the rest is for
    TextField fields[MOST_FORM_ELEMENTS];
    int switches[MOST_FORM_ELEMENTS];
    int first_row;
    bool offered; // it was answered by taking an offer
    SlotDrag drag;
    double dismissed_at; // by system_seconds
} FormScreen;

// The client has a form. When the player answers or dismisses it, it is gone from the client;
// after an offer it stays until the server has replied.
void form_screen(FormScreen *screen, Ui *ui, Client *client);
