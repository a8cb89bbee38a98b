// What the commands share: the call in hand, readers for its arguments, and the command tables.
// Private to this module.
#pragma once

#include "console/console.h"
#include "voxel/space_json.h"
#include "world/clipboard.h"

typedef struct Call {
    Console *console;
    World *world;
    Volume *volume;
    Player *player;
    int count; // of arguments
    char *const *arguments;
    json_t *reply;
    Error *error;
    const char *name; // of the command
} Call;

typedef struct ConsoleCommand {
    const char *name, *usage, *summary;
    unsigned counts; // a bit for each number of arguments that it takes
    bool (*run)(Call *call);
} ConsoleCommand;

#define TAKES(count) (1U << (count))

// Each ends with an entry that has no name.
extern const ConsoleCommand PLAYER_COMMANDS[], TRAVEL_COMMANDS[], BLOCK_COMMANDS[],
    BUILDING_COMMANDS[], SURVIVAL_COMMANDS[], WORLD_COMMANDS[];

extern const char *const ACTION_NAMES[ACTION_COUNT];

// All the commands in turn, the scripts' last, and then one that has no name.
ConsoleCommand command_at(const Content *content, size_t index);

bool command_find(const Content *content, const char *name, ConsoleCommand *command, Error *error);

bool call_run_as_step(Call *call, const ConsoleCommand *command);

// False, with a message, for a survival player in a window whose world does not allow it.
bool call_may_cheat(Call *call);

// As player_can_fly, but one who may cheat flies anyway. `earned` tells which it is.
bool call_may_fly(Call *call, int body, bool *earned);

// Each reads arguments from `first` on. In a position, cell or box, `~` is where the player stands
// and `~N` is N blocks from there.
bool call_position(Call *call, int first, Vec3 *position);
bool call_vector(Call *call, int first, Vec3 *vector);
bool call_cell(Call *call, int first, Cell *cell);
bool call_box(Call *call, int first, Box *box);
bool call_item(Call *call, int first, State *item);
bool call_switch(Call *call, int first, const char *what, bool *on);

// The selected box if there are too few arguments for one. `rest` is the next argument.
bool call_box_or_selection(Call *call, int first, Box *box, int *rest);

Edit call_edit(Call *call);

// The host's, for all of the command.
Progress call_progress(const Call *call);

// Adds a field to the reply, and takes the value over. Always true.
bool reply(Call *call, const char *name, json_t *value);

// Adds `block` and `state`. Always true.
bool reply_block(Call *call, State state);

// Adds to the count under a name in an object.
void tally(json_t *counts, const char *name, int64_t more);
