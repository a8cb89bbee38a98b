// The part of a repair that deals with the state of play. Private to this module.
//
// Records come and go, so one that only a backup has is not thereby lost: bringing back a chest
// that was emptied and broken would double its items. A backup is asked only for known losses.
#pragma once

#include "base/memory.h"
#include "store/record_rows.h"

typedef struct DamagedRecord {
    RecordKind kind;
    MapKey key;
    int64_t sum; // which finds it in a backup even if the key is what was damaged
    Notice name;
    bool replaced; // by play, since it was damaged
    bool restored;
} DamagedRecord;

typedef struct RecordLosses {
    RowNumbers kept;
    ARRAY(DamagedRecord) damaged;
    int64_t missing[RECORD_KINDS]; // rows that left no trace; negative if the count is unknown
    bool borrowed;                 // from some backup
} RecordLosses;

// `out` has the sound rows of `in`. With `unchecked`, those came out of a damaged document of an
// older format.
void record_losses_find(RecordLosses *losses, sqlite3 *in, sqlite3 *out, bool unchecked,
                        Report report);

// Copies what a backup has of them, and names each to `added`. Begin with the newest backup.
bool record_losses_borrow(RecordLosses *losses, sqlite3 *backup, sqlite3 *out, Report added,
                          Error *error);

// Reports those that are lost for good.
void record_losses_report(const RecordLosses *losses, Report report);

void record_losses_free(RecordLosses *losses);

// For a world whose document "play" is lost. Fits a backup's, or else the spare one, to the records
// that are left: the mode stays, and no timer waits for a tick that is far off.
bool salvage_play(sqlite3 *in, sqlite3 *out, json_t *spare, Report report, Error *error);
