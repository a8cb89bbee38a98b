// Which commands are steps to undo.
#include <string.h>

#include "console/call.h"
#include "sim/commit.h"

// What a command changes is one step to undo, or is put back if it fails. Ticks commit their own.
bool call_run_as_step(Call *call, const ConsoleCommand *command) {
    Sim *sim = world_sim(call->world);
    int body = world_body(call->world);
    if (!command->run(call)) {
        volume_roll_back(call->volume);
        return false;
    }
    if (strcmp(call->name, "dig") == 0 || strcmp(call->name, "place") == 0) {
        commit_act(sim, call->player, call->volume);
    } else {
        commit_step(sim, body, call->volume);
    }
    return true;
}
