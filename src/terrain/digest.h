// What was built and dug in one chunk, reduced to what shows at each coarse level. Laid over a
// sample of the generator, digests make a player's work visible from afar.
//
// A coarse cell takes a block that was built across half of its cross-section, so a wall or a floor
// shows for as long as it is a cell wide. Digging that much scars a cell, and digging most of it
// empties it.
#pragma once

#include "terrain/coarse.h"
#include "voxel/chunk.h"

typedef enum DigestWork { WORK_NONE, WORK_SCARRED, WORK_DUG, WORK_BUILT } DigestWork;

// Coarse cells in a row, in the order of chunk_index, that had the same work done.
typedef struct DigestRun {
    uint16_t first, count;
    State material;
    uint8_t level, work;
} DigestRun;

// Boyer and Moore's vote, which finds a majority in one pass.
typedef struct DigestVote {
    State leader;
    int64_t lead;
} DigestVote;

typedef struct DigestTally {
    int64_t built, removed, left; // cells
    DigestVote material, scar;    // what was built, and what digging has laid bare
} DigestTally;

// It never changes. Only the thread that owns the world retains or releases one.
typedef struct Digest {
    int references;
    Cell place;
    DigestTally whole;
    ARRAY(DigestRun) runs; // of the levels whose cells are no larger than a chunk
} Digest;

typedef ARRAY(Digest *) DigestList;

// Plants, torches and the like are too slight to.
bool state_shows_afar(const Content *content, State state);

// From a chunk as it is and as the generator makes it. The digest has one reference.
Digest *digest_create(const Content *content, Cell place, const Chunk *now, const Chunk *generated);

Digest *digest_retain(Digest *digest);
void digest_release(Digest *digest);

// The places of the chunks whose digests bear on a sample.
Box digest_reach(int level, Cell sample_place);

void digests_apply(const DigestList *digests, const Content *content, const Space *space, int level,
                   Cell sample_place, State sample[SAMPLE_CELLS]);
