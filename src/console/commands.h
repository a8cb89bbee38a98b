// The commands of the console: what each is called, who may use it and where it runs. Those that
// the server runs are in server/commands/, and the others in reading/ and session/.
#pragma once

#include <jansson.h>

#include "sim/player/player.h"

// In ticks.
enum { WAIT_LIMIT = 10000000 };

#define TAKES(count) (1U << (count))

enum {
    IS_FAIR = 1 << 0,           // it is no cheat, or else it checks that for itself
    IS_STEP = 1 << 1,           // what it changes is one step to undo; some others make their own
    IS_BRIEF = 1 << 2,          // it runs no tick, calls no mod and opens no file
    IS_BRIEF_IF_SMALL = 1 << 3, // the same, if the box that it begins with is small
    IS_ON_CLIENT = 1 << 4,      // it uses the client's picture, files or copy of the blocks
    IS_LOCAL = 1 << 5,          // it is only for the program that has the world's file
    IS_YIELDING = 1 << 6,       // a mod may have its name, and it is then `sixfold:NAME`
    IS_SCRIPTED = 1 << 7,       // it is a mod's
    IS_TEXT = 1 << 8,           // the rest of the line is its one argument
    IS_PERSONAL = 1 << 9, // it uses a player's body or backpack, which a server's console lacks
};

typedef struct ConsoleCommand {
    const char *name, *usage, *summary;
    unsigned counts; // a bit for each number of arguments that it takes
    Role role;       // the least that may use it
    unsigned flags;
} ConsoleCommand;

// All the commands in turn, the scripts' last, and then one that has no name.
ConsoleCommand command_at(const Content *content, size_t index);

bool command_find(const Content *content, const char *name, ConsoleCommand *command, Error *error);

// Its name and its arguments, as a string that the caller releases.
json_t *command_usage(const ConsoleCommand *command);

bool command_check_count(const ConsoleCommand *command, int arguments, Error *error);

// Whether a mod's command cannot have this name.
bool command_is_taken(const Content *content, const char *name);

// What whoever typed a line may do.
typedef struct Rights {
    Role role;
    bool may_cheat;
    bool local; // they are at the program that has the world's file
} Rights;

// A local player has every role. With `guards_cheats`, as in the window, one in survival may cheat
// only if the world allows it.
Rights rights_of(const Player *player, bool local, bool guards_cheats, bool world_allows_cheats);

bool rights_check_role(const Rights *rights, Role role, Error *error);
bool rights_check_local(const Rights *rights, Error *error);

// For what only a builder may do, and a player in survival could not otherwise.
bool rights_check_cheat(const Rights *rights, Error *error);

bool rights_check_command(const Rights *rights, const ConsoleCommand *command, Error *error);

// The words of some arguments.
// Degrees from top to bottom, unless `fov` says otherwise.
enum { FIELD_OF_VIEW = 70 };

typedef enum Graphics { GRAPHICS_AUTO, GRAPHICS_LOW, GRAPHICS_HIGH, GRAPHICS_COUNT } Graphics;

extern const char *const GRAPHICS_NAMES[GRAPHICS_COUNT];
extern const char *const ACTION_NAMES[ACTION_COUNT];
