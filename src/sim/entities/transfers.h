// What a step of the history did to items. Undo and redo move the very items, and never make any:
// what has been used up since does not come back, so nothing is doubled.
#pragma once

#include "sim/blocks/cell_data.h"
#include "sim/entities/drops.h"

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
    Cell cell;
    int slot;
    int heat, progress; // of the furnace
    Entity entity;      // the drop, as it was then
} Transfer;

typedef ARRAY(Transfer) Transfers;

// Where items are moved, and on whose account. With no step, the logs are NULL.
typedef struct TransferContext {
    Entities *entities;
    Grid *grid;
    StepId step;
    Transfers *log;
    CellDataList *data_log;
    StepId holder; // of what it spills
    int player;    // who undoes, and their backpack
    Inventory *inventory;
    uint64_t luck; // for what blocks give
} TransferContext;

// Spills the container at a cell, if there is one, and removes it.
void transfer_spill_container(const TransferContext *context, Cell cell);

// Drops the items that a block which has gone gives.
void transfer_spill_block(const TransferContext *context, Cell cell, State state);

// Drops a stack, as if the cell's block had given it.
void transfer_spill_stack(const TransferContext *context, Cell cell, Slot stack);

// Moves a drop, or what fits of it, into the container at a cell.
void transfer_stow(const TransferContext *context, EntityId drop, Cell cell, int slot);

// Wakes the drops in or beside a box that can no longer rest, and notes where they lay.
void transfer_wake_drops(const TransferContext *context, Box box);

// How many transfers, from one on, are taken back together: the items of one block are.
size_t transfers_together(const Transfers *transfers, size_t first);

// The two halves of taking transfers back, for before and after the blocks are. Spilt items that
// the context's player has picked up are taken back. The first is false if any of a block's items
// is gone, so that the block must not come back; the rest then stay where they are.
bool transfer_reverse_before(const TransferContext *context, const Transfer *transfers,
                             size_t count);
void transfer_reverse_after(const TransferContext *context, const Transfer *transfer);
