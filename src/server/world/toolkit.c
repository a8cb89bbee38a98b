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
    free(toolkit);
}

void toolkit_hold(Toolkit *toolkit, Sim *sim, Clipboard *clipboard) {
    if (toolkit->holder != 0) drops_release(&sim->entities, toolkit->holder);
    toolkit->holder = 0;
    toolkit->cargo.count = 0;
    clipboard_release(toolkit->clipboard);
    toolkit->clipboard = clipboard;
    toolkit->turn = turn_none();
    toolkit->revision++;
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
    for (size_t i = 0; i < step->transfers.count; i++) {
        const Transfer *transfer = &step->transfers.items[i];
        if (transfer->kind == TRANSFER_SPILL)
            ARRAY_PUSH(toolkit->cargo,
                       (Cargo){transfer->entity.id, transfer->cell, transfer->slot});
    }
    return true;
}

bool toolkit_paste(Toolkit *toolkit, Sim *sim, const Player *player, Edit *edit, Turn turn,
                   Cell corner) {
    if (!edit_paste(edit, toolkit->clipboard, turn, corner)) return false;
    int body = player->motion.body;
    Step *step = commit_step(sim, player->id, body);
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
