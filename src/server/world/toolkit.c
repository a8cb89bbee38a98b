#include "server/world/toolkit.h"

#include "sim/entities/drops.h"
#include "sim/tick/commit.h"

Toolkit *toolkit_create(void) {
    Toolkit *toolkit = NEW(Toolkit);
    toolkit->turn = turn_none();
    return toolkit;
}

void toolkit_destroy(Toolkit *toolkit) {
    clipboard_release(toolkit->clipboard);
    ARRAY_FREE(toolkit->cargo);
    cell_data_free(&toolkit->data);
    free(toolkit);
}

void toolkit_hold(Toolkit *toolkit, Sim *sim, Clipboard *clipboard) {
    if (toolkit->holder != 0) drops_release(&sim->entities, toolkit->holder);
    toolkit->holder = 0;
    toolkit->cargo.count = 0;
    cell_data_free(&toolkit->data);
    clipboard_release(toolkit->clipboard);
    toolkit->clipboard = clipboard;
    toolkit->turn = turn_none();
    toolkit->revision++;
}

bool toolkit_copy(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Box box) {
    Clipboard *clipboard = edit_copy(edit, box);
    if (clipboard == NULL) return false;
    toolkit_hold(toolkit, sim, clipboard);
    cell_data_read_box(sim_grid(sim, player->motion.body), box, sim->tick, &toolkit->data);
    return true;
}

bool toolkit_cut(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Box box) {
    Progress whole = edit->progress;
    edit->progress = progress_part(whole, 0, 0.5);
    Clipboard *clipboard = edit_check_buildable(edit, box) ? edit_copy(edit, box) : NULL;
    edit->progress = progress_part(whole, 0.5, 1);
    StateChoice air = state_choice_of(STATE_AIR);
    if (clipboard == NULL || !edit_fill(edit, box, &air)) {
        clipboard_release(clipboard);
        return false;
    }
    toolkit_hold(toolkit, sim, clipboard);
    Step *step = history_begin(&sim->history, player->id, player->motion.body);
    drops_hold(&sim->entities, toolkit->holder = step->id);
    commit_into(sim, step, true);
    for (size_t i = 0; i < step->data.count; i++) {
        CellData data = step->data.items[i];
        if (data.meta != NULL) data.meta = memory_copy_text(data.meta);
        ARRAY_PUSH(toolkit->data, data);
    }
    for (size_t i = 0; i < step->transfers.count; i++) {
        const Transfer *transfer = &step->transfers.items[i];
        if (transfer->kind == TRANSFER_SPILL)
            ARRAY_PUSH(toolkit->cargo,
                       (Cargo){transfer->entity.id, transfer->cell, transfer->slot});
    }
    return true;
}

typedef struct DataPaste {
    Sim *sim;
    const Player *player;
    Step *step; // NULL while the paste has changed nothing
    Cell corner;
} DataPaste;

static void paste_cell_data(DataPaste *paste, Cell cell, const CellData *data) {
    int body = paste->player->motion.body;
    if (paste->step == NULL)
        paste->step = history_begin(&paste->sim->history, paste->player->id, body);
    cell_data_write(sim_grid(paste->sim, body), cell, data, paste->sim->tick, &paste->step->data);
}

// A block that was there already has kept its own, until now.
static void clear_cell_data(void *context, Cell offset, State state) {
    DataPaste *paste = context;
    const Grid *grid = sim_grid(paste->sim, paste->player->motion.body);
    Cell cell = cell_add(paste->corner, offset);
    const Block *block = content_block(grid->volume->content, state);
    CellData own = cell_data_read(grid, cell, block, paste->sim->tick);
    if (!cell_data_is_empty(&own)) paste_cell_data(paste, cell, &(CellData){.block = block});
    free(own.meta);
}

static void paste_data(const Toolkit *toolkit, DataPaste *paste, Turn turn) {
    const Clipboard *clipboard = toolkit->clipboard;
    Cell last = cell_sub(turn_size(turn, clipboard->size), cell_at(1, 1, 1));
    CellDataList present = {0};
    cell_data_read_box(sim_grid(paste->sim, paste->player->motion.body),
                       (Box){paste->corner, cell_add(paste->corner, last)}, paste->sim->tick,
                       &present);
    if (present.count > 0) clipboard_visit(clipboard, turn, clear_cell_data, paste);
    cell_data_free(&present);
    for (size_t i = 0; i < toolkit->data.count; i++) {
        const CellData *data = &toolkit->data.items[i];
        paste_cell_data(paste, paste_destination(clipboard, turn, paste->corner, data->cell), data);
    }
    if (paste->step != NULL) history_weigh(&paste->sim->history, paste->step);
}

bool toolkit_paste(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Turn turn,
                   Cell corner) {
    if (!edit_paste(edit, toolkit->clipboard, turn, corner)) return false;
    int body = player->motion.body;
    DataPaste paste = {sim, player, commit_step(sim, player->id, body), corner};
    paste_data(toolkit, &paste, turn);
    Step *step = paste.step;
    for (size_t i = 0; i < toolkit->cargo.count; i++) {
        const Cargo *cargo = &toolkit->cargo.items[i];
        if (entities_find(&sim->entities, cargo->drop) == NULL) continue;
        if (step == NULL) step = history_begin(&sim->history, player->id, body);
        TransferContext context = sim_transfer_context(sim, body, step);
        transfer_stow(&context, cargo->drop,
                      paste_destination(toolkit->clipboard, turn, corner, cargo->cell),
                      cargo->slot);
    }
    return true;
}
