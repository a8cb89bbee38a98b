// How the engine calls the packs' scripts, which are in a later module.
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "content/block.h"

struct World;

enum { NO_PLAYER = -1 };

typedef enum ScriptEventKind {
    SCRIPT_EVENT_DIG,
    SCRIPT_EVENT_PLACE,
    SCRIPT_EVENT_USE,
    SCRIPT_EVENT_TIMER,
    SCRIPT_EVENT_HIT,      // a player's missile has stuck in it
    SCRIPT_EVENT_CONTENTS, // a player has changed what a container holds
    SCRIPT_EVENT_ADD,      // a player has added such blocks, by hand or with a tool
    SCRIPT_EVENT_REMOVE,
    SCRIPT_EVENT_JOIN, // from here on they are of no block
    SCRIPT_EVENT_LEAVE,
    SCRIPT_EVENT_CHAT,
    SCRIPT_EVENT_HARM,
    SCRIPT_EVENT_DEATH,
    SCRIPT_EVENT_CREATURE_USE, // these five are of a creature
    SCRIPT_EVENT_CREATURE_HARM,
    SCRIPT_EVENT_CREATURE_DEATH,
    SCRIPT_EVENT_BIRTH,
    SCRIPT_EVENT_HABIT,
    SCRIPT_EVENT_STRUCTURE, // a player is the first to come near the one whose entrance is `cell`
    SCRIPT_EVENT_START,     // the world has been opened
    SCRIPT_EVENT_TICK,
    SCRIPT_EVENT_KINDS
} ScriptEventKind;

// Scripts hear of it once the tick or command that caused it is over. They are asked beforehand
// about a dig, placing, use or line of chat.
typedef struct ScriptEvent {
    ScriptEventKind kind;
    int body;
    Cell cell;
    State state;
    State item;        // in the player's hand
    bool of_item;      // it is the item that was used, and not the block
    int player;        // who caused it, or NO_PLAYER
    uint32_t cause;    // the step of the undo history that the scripts' changes join, or 0
    Cell face;         // the normal of the face that was aimed at, or zero
    Cell high;         // of blocks that are added or removed: their box is from `cell` to this
    bool was_opaque;   // some of those cells held an opaque block
    bool repeated;     // by a button that is held
    int harm, wounds;  // a Harm, and how much
    int attacker;      // of a blow: a player, or NO_PLAYER
    char *text;        // what is said, or the tables that a dug cell had; a list of events owns it
    uint64_t creature; // its id
    int handling;      // what a use of it comes to: a Handling
} ScriptEvent;

typedef struct ScriptCommand {
    char name[NAME_SIZE], usage[NOTE_SIZE], summary[NOTE_SIZE];
    bool fair; // it needs no leave to cheat
    int role;  // the least Role that may use it
} ScriptCommand;

// All zero if no pack has run. Only a world's own thread calls these.
typedef struct Scripts {
    void *context;
    unsigned hears, judges; // a bit for each kind of event that some pack wants, after and before
    void (*hear)(void *context, struct World *world, const ScriptEvent *event);
    bool (*allows)(void *context, struct World *world, const ScriptEvent *event, Error *refusal);
    // Its changes to blocks become a step to undo or, if it fails, are taken back.
    bool (*command)(void *context, struct World *world, int player, const char *name, int count,
                    char *const *arguments, json_t *reply, Error *error);
    void (*destroy)(void *context);
} Scripts;
