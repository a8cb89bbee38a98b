// Keeps a digest of each edited chunk of one body, made on workers some time after the edit.
// Private to this module.
#pragma once

#include "mesh/digest.h"
#include "world/loader.h"

typedef struct LedgerEntry LedgerEntry;

// Set `loader` and `looks`; the rest starts as zero.
typedef struct Ledger {
    Loader *loader;
    const FarLooks *looks;
    Map entries;
    ARRAY(LedgerEntry *) outdated;
    int jobs;
    ARRAY(Cell) renewed; // the places whose digests are new; whoever consumes them empties it
} Ledger;

// The pool must have no job of this ledger.
void ledger_free(Ledger *ledger);

// Says that the chunk at a place is edited, or has been again. True the first time.
bool ledger_note(Ledger *ledger, Cell place);

// Starts jobs, while fewer than `limit` are out, for the outdated chunks that are at least `clear`
// from the eye; nearer ones are shown as they are. Returns how many are yet to be done.
int ledger_schedule(Ledger *ledger, Vec3 eye, double clear, int limit);

// Retains the digests of the chunks at some places.
DigestList ledger_gather(const Ledger *ledger, Box places);
