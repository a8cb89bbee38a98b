// The rows of a world file that hold the state of play. Each is a JSON text under a key; the store
// does not look inside.
#pragma once

#include "base/error.h"
#include "base/map.h"
#include "space/cell.h"

// Each has a table. Whatever else is to be kept by cell or by chunk is another kind.
typedef enum RecordKind {
    RECORD_PLAYER,    // by name
    RECORD_CONTAINER, // by cell
    RECORD_ENTITIES,  // by chunk, as are the next two
    RECORD_TIMERS,
    RECORD_UPDATES,
    RECORD_META,  // by cell
    RECORD_VALUE, // by name
    RECORD_KINDS
} RecordKind;

typedef struct Record {
    RecordKind kind;
    Site site;        // a cell, or the place of a chunk
    const char *name; // a player's, or a mod's value's
    const char *json; // in a save, NULL removes the row
} Record;

static inline bool record_is_named(RecordKind kind) {
    return kind == RECORD_PLAYER || kind == RECORD_VALUE;
}

// Tells apart the records of one kind.
MapKey record_key(const Record *record);

// Such as "the container at 1 2 3 of body 0".
Notice record_name(const Record *record);
