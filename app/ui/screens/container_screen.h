// A chest, a furnace or a lost box, over the backpack.
#pragma once

#include "ui/screens/slots.h"

// The caller sends ACT_CLOSE when it closes.
void container_screen(SlotDrag *drag, Ui *ui, Client *client, const Container *container);
