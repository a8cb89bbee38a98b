// Keeps a digest of each edited chunk of one body, which it asks the server for some time after the
// edit. Private to this module.
#pragma once

#include "chunks/loader.h"
#include "terrain/digest.h"

typedef struct DigestEntry DigestEntry;

// Set the first two; the rest starts as zero.
typedef struct EditDigests {
    Loader *loader;
    void (*ask)(void *context, int body, Cell place); // with the context of the loader's source
    Map entries;
    ARRAY(DigestEntry *) outdated;
    int asked;           // and not yet delivered
    ARRAY(Cell) renewed; // the places whose digests are new; whoever consumes them empties it
} EditDigests;

void edit_digests_free(EditDigests *digests);

// Says that the chunk at a place is edited, or has been again. True the first time.
bool edit_digests_note(EditDigests *digests, Cell place);

// Asks, while fewer than `limit` are out, for the outdated chunks that are at least `clear` from
// the eye; nearer ones are shown as they are. Returns how many are yet to come.
int edit_digests_schedule(EditDigests *digests, Vec3 eye, double clear, int limit);

// Takes over one that was asked for; it is NULL for an unreadable chunk.
void edit_digests_deliver(EditDigests *digests, Cell place, Digest *digest);

// Retains the digests of the chunks at some places.
DigestList edit_digests_gather(const EditDigests *digests, Box places);
