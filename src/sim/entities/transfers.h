// What a step of the history did to items. Undo and redo move the very items, and never make any:
// what has been used up since does not come back, so nothing is doubled.
#pragma once

#include "sim/entities/things.h"

typedef enum TransferKind {
    TRANSFER_SPILL,    // from a container's slot, or from the block itself, to a drop
    TRANSFER_STOW,     // the other way
    TRANSFER_DISPLACE, // a drop was unsettled
    TRANSFER_QUENCH,   // a furnace went while it was alight
} TransferKind;

// In place of a slot.
enum { THE_BLOCK = -1 };

typedef struct Transfer {
    TransferKind kind;
    Site site;
    int slot;
    int heat, progress; // of the furnace
    Drop drop;          // as it was then
} Transfer;

typedef ARRAY(Transfer) Transfers;

// Where items are moved, and on whose account. With no step, `log` is NULL.
typedef struct Porter {
    Things *things;
    Volume *volume;
    StepId step;
    Transfers *log;
    StepId holder; // of what it spills
    int player;    // who undoes, and their backpack
    Inventory *inventory;
} Porter;

// Spills a container and removes it.
void porter_spill_container(const Porter *porter, Container *container);

// Drops the item that a block which has gone gives, if it gives any.
void porter_spill_block(const Porter *porter, Site site, State state);

// Moves a drop, or what fits of it, into the container at a site. Call drops_sweep afterwards.
void porter_stow(const Porter *porter, uint64_t drop, Site site, int slot);

// As drops_wake, and notes where they lay.
void porter_wake_drops(const Porter *porter, int body, Box box);

// The two halves of taking a transfer back, for before and after the blocks are. Spilt items that
// the porter's player has picked up are taken back. The first is false if a block's item is gone,
// so that the block must not come back.
bool porter_reverse_before(const Porter *porter, const Transfer *transfer);
void porter_reverse_after(const Porter *porter, const Transfer *transfer);
