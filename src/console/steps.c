// Which commands are steps to undo.
#include "console/call.h"
#include "sim/tick/commit.h"

// What a command changes is one step to undo, or is put back if it fails. Ticks commit their own.
bool call_run_as_step(Call *call, const ConsoleCommand *command) {
    Sim *sim = world_sim(call->world);
    int body = world_body(call->world);
    if (!command->run(call)) {
        volume_roll_back(call->volume);
        return false;
    }
    commit_step(sim, call->player->id, body);
    return true;
}
