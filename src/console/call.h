// What the commands share: the call in hand, readers for its arguments, and the command tables.
// Private to this module.
#pragma once

#include "console/console.h"

typedef struct Call {
    Console *console;
    World *world;
    Volume *volume;
    Player *player;
    int count; // of arguments
    char *const *arguments;
    json_t *reply;
    Error *error;
} Call;

typedef struct ConsoleCommand {
    const char *name, *usage, *summary;
    unsigned counts; // a bit for each number of arguments that it takes
    bool (*run)(Call *call);
} ConsoleCommand;

#define TAKES(count) (1U << (count))

// Each ends with an entry that has no name.
extern const ConsoleCommand PLAYER_COMMANDS[], TRAVEL_COMMANDS[], BLOCK_COMMANDS[],
    WORLD_COMMANDS[];

extern const char *const ACTION_NAMES[ACTION_COUNT];

// All the commands in turn, and then NULL.
const ConsoleCommand *command_at(size_t index);

const ConsoleCommand *command_find(const char *name, Error *error);

// Each reads arguments from `first` on. In a position, cell or box, `~` is where the player stands
// and `~N` is N blocks from there.
bool call_position(Call *call, int first, Vec3 *position);
bool call_vector(Call *call, int first, Vec3 *vector);
bool call_cell(Call *call, int first, Cell *cell);
bool call_box(Call *call, int first, Box *box);

// Adds a field to the reply, and takes the value over. Always true.
bool reply(Call *call, const char *name, json_t *value);

// Adds `block` and `state`. Always true.
bool reply_block(Call *call, State state);

// Adds to the count under a name in an object.
void tally(json_t *counts, const char *name, int64_t more);
