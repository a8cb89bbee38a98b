// The builders' tools in the window. Each ends in a console command, so both do the same.
#pragma once

#include "edit/edit.h"
#include "game/play/command_queue.h"
#include "game/shell/shell.h"
#include "render/effects/ghost.h"

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_SELECT,
    GESTURE_LINE,
    GESTURE_SPHERE,
    GESTURE_REPLACE,
    GESTURE_PASTE
} Gesture;

// The first three are set at the start of play, and the rest is zero.
typedef struct Tools {
    Shell *shell;
    Client *client;
    CommandQueue *queue;

    Gesture gesture;
    bool anchored; // the first of two points has been set
    Cell anchor;

    // As of the last picture.
    Cell point;
    State pointed; // the block there
    Region up;
    Box box;
    Ghost ghost;
    uint64_t ghost_key; // a hash of what it shows

    char line[CONSOLE_LINE_LIMIT]; // to be run once the pass is over
} Tools;

void tools_free(Tools *tools);
void tools_begin(Tools *tools, Gesture gesture);

// Each runs a console line once the pass is over.
void tools_run(Tools *tools, const char *format, ...) PRINTF_LIKE(2, 3);
void tools_run_on_file(Tools *tools, const char *command, const char *path);

// To such a line. What it has picked up is then held, to be pasted.
void tools_follow_reply(Tools *tools, const char *line, const json_t *reply);

void tools_block_in_hand(const Tools *tools, char name[STATE_TEXT_SIZE]);

// On the player's body.
bool tools_has_selection(const Tools *tools);

// True if the event was a tool's.
bool tools_handle(Tools *tools, const Input *input);
void tools_aim(Tools *tools, const Camera *sight, Picture *picture);

// What the buttons do with the tool in use.
void tools_draw(const Tools *tools);
