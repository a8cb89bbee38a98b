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

// It never changes, and chunks that were edited alike may share one. Once two threads have it, only
// the one that owns the world retains or releases it.
typedef struct Digest {
    int references;
    DigestTally whole;
    ARRAY(DigestRun) runs; // of the levels whose cells are no larger than a chunk, the finest first
} Digest;

Digest *digest_retain(Digest *digest);
void digest_release(Digest *digest);

typedef struct PlacedDigest {
    Cell place; // of the chunk
    Digest *digest;
} PlacedDigest;

// It has a reference to each.
typedef ARRAY(PlacedDigest) DigestList;

void digest_list_free(DigestList *list);

// Digests are stored and fetched by sector, a cube of chunks.
enum { SECTOR_SHIFT = 3, SECTOR_SIDE = 1 << SECTOR_SHIFT, SECTOR_CHUNKS = 1 << 3 * SECTOR_SHIFT };

static inline Cell sector_of(Cell place) {
    return cell_at(place.x >> SECTOR_SHIFT, place.y >> SECTOR_SHIFT, place.z >> SECTOR_SHIFT);
}

// The places of its chunks.
static inline Box sector_places(Cell sector) {
    Cell low = cell_at(sector.x * SECTOR_SIDE, sector.y * SECTOR_SIDE, sector.z * SECTOR_SIDE);
    return (Box){low, cell_add(low, cell_at(SECTOR_SIDE - 1, SECTOR_SIDE - 1, SECTOR_SIDE - 1))};
}

// Plants, torches and the like are too slight to.
bool state_shows_afar(const Content *content, State state);

void digest_tally_add(DigestTally *sum, const DigestTally *part);

// What a tally amounts to, for a cell of 2^level blocks.
DigestWork digest_tally_work(const DigestTally *tally, int level);

// The places of the chunks whose digests bear on a sample.
Box digest_reach(int level, Cell sample_place);

// The result may depend on their order.
void digests_apply(const DigestList *digests, const Content *content, const Space *space, int level,
                   Cell sample_place, State sample[SAMPLE_CELLS]);
