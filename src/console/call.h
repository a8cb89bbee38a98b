// A command that is being run, on the server or in a client: its arguments and its reply.
#pragma once

#include "console/line.h"
#include "console/reply.h"
#include "edit/edit.h"
#include "voxel/space_json.h"

typedef struct Call {
    ConsoleCommand command;
    int count; // of arguments
    char *const *arguments;
    Rights rights;        // of whoever typed it
    const Player *player; // who it is for
    const Content *content;
    const Selection *selection;
    Progress progress;
    json_t *reply;
    Error *error;
    void *context; // of whoever runs it
} Call;

// A table of these ends with one that has no name.
typedef struct Handler {
    const char *name;
    bool (*run)(Call *call);
} Handler;

// Runs the handler that has the command's name. The list of tables ends with NULL.
bool call_handler(Call *call, const Handler *const *tables);

// Takes the reply over, and gives it or a refusal.
json_t *call_conclude(Call *call, bool ok);

// Whether it is sure to end in a moment, so that a snapshot for saving can wait.
bool call_is_brief(Call *call);

// Each reads arguments from `first` on. In a position, cell or box, `~` is where the player stands
// and `~N` is N blocks from there.
bool call_position(Call *call, int first, Vec3 *position);
bool call_vector(Call *call, int first, Vec3 *vector);
bool call_cell(Call *call, int first, Cell *cell);
bool call_box(Call *call, int first, Box *box);
bool call_block(Call *call, int first, StateChoice *block);
bool call_item(Call *call, int first, State *item);
bool call_switch(Call *call, int first, const char *what, bool *on);

// The selected box if there are too few arguments for one. `rest` is the next argument.
bool call_box_or_selection(Call *call, int first, Box *box, int *rest);

// Adds a field to the reply, and takes the value over. Always true, as are the next two.
bool reply(Call *call, const char *name, json_t *value);

// Adds `block` and `state`.
bool reply_block(Call *call, State state);

// Adds `voxels` and `size`.
bool reply_extent(Call *call, int64_t voxels, Cell size);

// Adds to the count under a name in an object.
void tally(json_t *counts, const char *name, int64_t more);
