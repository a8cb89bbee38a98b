// What the server keeps for a player that is not saved: a builder's selection and clipboard, and
// the actions that the console holds down.
#pragma once

#include "edit/clipboard.h"
#include "sim/tick/sim.h"

// A stack that was cut with its container. It waits as a held drop, so that it is saved with the
// world, and lies where the container stood if it is never pasted.
typedef struct Cargo {
    EntityId drop;
    Cell cell;
    int slot;
} Cargo;

typedef struct Toolkit {
    Selection selection;
    Clipboard *clipboard; // or NULL
    Turn turn;            // of the clipboard, before it is stood up where it lands
    unsigned revision;    // counts the changes to those two
    CellDataList data;    // of the cells that the clipboard was taken from
    ARRAY(Cargo) cargo;
    StepId holder; // of those drops
    unsigned held; // a bit for each Action
} Toolkit;

Toolkit *toolkit_create(void);
void toolkit_destroy(Toolkit *toolkit);

// Takes over a reference to a clipboard. What the last one still carried is let go.
void toolkit_hold(Toolkit *toolkit, Sim *sim, Clipboard *clipboard);

// Holds a copy, with its cells' data.
bool toolkit_copy(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Box box);

// Each of these commits its own step, for a player.

// Holds a copy, with the contents of its containers, and leaves air.
bool toolkit_cut(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Box box);

// As edit_paste. The cells' data goes to every paste, and the cargo to the first alone.
bool toolkit_paste(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Turn turn,
                   Cell corner);
