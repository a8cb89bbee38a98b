// What was built and dug in one chunk, reduced to what shows at each coarse level. Laid over a
// sample of the generator, digests make a player's work visible from afar.
//
// A coarse cell takes a block that was built across half of its cross-section, so a wall or a floor
// shows for as long as it is a cell wide. Digging that much scars a cell, and digging most of it
// empties it.
#pragma once

#include "mesh/far_mesh.h"

// It never changes. Only the thread that owns the world retains or releases one.
typedef struct Digest Digest;

typedef ARRAY(Digest *) DigestList;

// From a chunk as it is and as the generator makes it. The digest has one reference.
Digest *digest_create(const Content *content, const FarLooks *looks, Cell place, const Chunk *now,
                      const Chunk *generated);

Digest *digest_retain(Digest *digest);
void digest_release(Digest *digest);

// The places of the chunks whose digests bear on a sample.
Box digest_reach(int level, Cell sample_place);

void digests_apply(const DigestList *digests, const Content *content, const Space *space, int level,
                   Cell sample_place, State sample[SAMPLE_CELLS]);
