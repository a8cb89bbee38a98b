// Knows which chunks of one body are edited, and keeps a digest of each. It asks the server for
// them by sector, some time after the edit and only once they may be in sight. Private to this
// module.
#pragma once

#include "chunks/loader.h"
#include "terrain/digest.h"

typedef struct DigestSector DigestSector;

// Places of chunks, among which some are newly edited or, with `digested`, have new digests.
typedef struct DigestChange {
    Box places;
    bool digested;
} DigestChange;

// The chunks whose digests are wanted, by their distance in blocks.
typedef struct DigestRange {
    Vec3 eye;
    double nearest;  // nearer ones are shown as they are
    double farthest; // along the ground of the flat world; INFINITY on a cube
} DigestRange;

// Set the first two; the rest starts as zero.
typedef struct EditDigests {
    Loader *loader;
    void (*ask)(void *context, int body, Box places); // with the context of the loader's source
    Map sectors;
    size_t runs;                    // in the digests that it keeps
    Box bounds;                     // of the edited chunks' places, if there are any
    ARRAY(DigestSector *) outdated; // those that have a chunk to ask for
    DigestRange range;              // as last scheduled
    int asked, asked_chunks;        // requests that are not yet answered, and the chunks in them
    ARRAY(DigestChange) changes;    // whoever consumes them empties it
} EditDigests;

void edit_digests_free(EditDigests *digests);

// Says that the chunk at a place is edited, or has been again.
void edit_digests_note(EditDigests *digests, Cell place);

// Asks for the outdated ones in range, while fewer than `limit` requests are out. Returns how many
// are yet to come.
int edit_digests_schedule(EditDigests *digests, DigestRange range, int limit);

// Retains those that answer the request which began at `place`.
void edit_digests_deliver(EditDigests *digests, Cell place, const DigestList *list);

// Whether a chunk at any of some places is edited.
bool edit_digests_any(const EditDigests *digests, Box places);

// The digests of the chunks at some places, in an order that does not depend on how they came.
DigestList edit_digests_gather(const EditDigests *digests, Box places);
