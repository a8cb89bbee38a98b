// Which commands are steps to undo.
#include <string.h>

#include "console/call.h"

// What a command changes is one step to undo, or is put back if it fails. Ticks make their own
// steps, and a survival player's deeds make none.
bool call_run_as_step(Call *call, const ConsoleCommand *command) {
    bool deed = strcmp(call->name, "dig") == 0 || strcmp(call->name, "place") == 0;
    if (strcmp(call->name, "wait") == 0 || strcmp(call->name, "undo") == 0 ||
        strcmp(call->name, "redo") == 0 || strcmp(call->name, "respawn") == 0 ||
        (deed && call->player->mode == MODE_SURVIVAL))
        return command->run(call);
    History *history = &world_sim(call->world)->history;
    history_begin(history, world_body(call->world), call->volume);
    bool ok = command->run(call);
    (ok ? history_end : history_cancel)(history, call->volume);
    return ok;
}
