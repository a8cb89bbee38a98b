#include "protocol/wire_blocks.h"

#include <zstd.h>

#include "base/headroom.h"

enum { PLANES_SIZE = 2 * CHUNK_CELLS, PACKED_SIZE = ZSTD_COMPRESSBOUND(PLANES_SIZE) };

// The low bytes of all states and then the high ones, compressed. With `sparse`, any may be
// STATE_NONE.
static void wire_states(Wire *wire, State states[CHUNK_CELLS], bool sparse) {
    uint8_t planes[PLANES_SIZE] = {0};
    uint8_t packed[PACKED_SIZE];
    size_t size = 0;
    if (!wire->reading) {
        for (int i = 0; i < CHUNK_CELLS; i++) {
            planes[i] = (uint8_t)states[i];
            planes[CHUNK_CELLS + i] = (uint8_t)(states[i] >> 8);
        }
        size = ZSTD_compress(packed, sizeof packed, planes, sizeof planes, 1);
        wire_blob(wire, packed, &size, sizeof packed);
        return;
    }
    const void *bytes = wire_blob(wire, NULL, &size, sizeof packed);
    wire_require(wire, ZSTD_decompress(planes, sizeof planes, bytes, size) == sizeof planes);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        states[i] = (State)(planes[i] | planes[CHUNK_CELLS + i] << 8);
        if (states[i] < wire->content->states.count || (sparse && states[i] == STATE_NONE))
            continue;
        states[i] = STATE_AIR;
        wire_require(wire, false);
    }
}

void wire_chunk(Wire *wire, Chunk **chunk) {
    State states[CHUNK_CELLS];
    if (wire_integer(wire, !wire->reading && (*chunk)->bits == 0, 0, 1) != 0) {
        states[0] = wire->reading ? STATE_AIR : (*chunk)->palette[0];
        wire_state(wire, &states[0]);
        if (wire->reading) *chunk = chunk_create(states[0]);
        return;
    }
    if (!wire->reading) chunk_unpack(*chunk, states);
    wire_states(wire, states, false);
    if (wire->reading) *chunk = chunk_pack(states);
}

static void wire_vote(Wire *wire, DigestVote *vote) {
    wire_state(wire, &vote->leader);
    WIRE_INT(wire, vote->lead, 0, CHUNK_CELLS);
}

static void wire_digest(Wire *wire, Digest **digest) {
    if (wire->reading) *digest = memory_copy(&(Digest){.references = 1}, sizeof(Digest));
    // Workers may be reading a digest that is sent, so its fields are not written back.
    Digest own = **digest;
    WIRE_INT(wire, own.whole.built, 0, CHUNK_CELLS);
    WIRE_INT(wire, own.whole.removed, 0, CHUNK_CELLS);
    WIRE_INT(wire, own.whole.left, 0, CHUNK_CELLS);
    wire_vote(wire, &own.whole.material);
    wire_vote(wire, &own.whole.scar);
    WIRE_ARRAY(wire, own.runs, CHUNK_CELLS / 7);
    for (size_t i = 0; i < own.runs.count; i++) {
        DigestRun run = own.runs.items[i];
        WIRE_INT(wire, run.level, 1, CHUNK_SHIFT);
        WIRE_INT(wire, run.work, WORK_SCARRED, WORK_BUILT);
        WIRE_ENUM(wire, run.first, CHUNK_CELLS >> 3 * run.level);
        WIRE_INT(wire, run.count, 1, (CHUNK_CELLS >> 3 * run.level) - run.first);
        wire_state(wire, &run.material);
        if (wire->reading) own.runs.items[i] = run;
    }
    if (wire->reading) **digest = own;
}

void wire_digests(Wire *wire, int body, DigestList *digests) {
    WIRE_ARRAY(wire, *digests, SECTOR_CHUNKS);
    Digest *last = NULL;
    for (size_t i = 0; i < digests->count; i++) {
        PlacedDigest *placed = &digests->items[i];
        wire_place(wire, body, &placed->place);
        bool repeats = last != NULL && placed->digest == last;
        WIRE_INT(wire, repeats, 0, last != NULL);
        if (!repeats) wire_digest(wire, &placed->digest);
        if (repeats && wire->reading) placed->digest = digest_retain(last);
        last = placed->digest;
    }
}

// A piece that is read holds the cells that lie in its box, which lies in one chunk.
static void read_piece(Wire *wire, Clipboard *clipboard) {
    Box box = {0};
    State states[CHUNK_CELLS];
    wire_box(wire, &box);
    wire_states(wire, states, true);
    Cell place = chunk_place(box.low);
    wire_require(wire, !box_is_empty(box) && cell_equal(place, chunk_place(box.high)) &&
                           pieces_find(&clipboard->pieces, place) == NULL);
    for (int i = 0; i < CHUNK_CELLS && !wire->failed; i++) {
        if (states[i] == STATE_NONE) continue;
        wire_require(wire, box_contains(box, cell_add(chunk_origin(place), chunk_index_cell(i))) &&
                               states[i] != STATE_UNREADABLE &&
                               content_block(wire->content, states[i])->shape != SHAPE_ITEM);
        clipboard->voxels++;
    }
    if (!wire->failed) pieces_add(&clipboard->pieces, box, sparse_chunk_pack(states));
}

static void write_piece(Wire *wire, const Piece *piece) {
    Box box = piece->box;
    State states[CHUNK_CELLS];
    sparse_chunk_unpack(&piece->cells, states);
    wire_box(wire, &box);
    wire_states(wire, states, true);
}

void wire_clipboard(Wire *wire, Clipboard **clipboard) {
    enum { BATCH = 256 };
    if (wire->reading) *clipboard = clipboard_create();
    Clipboard *own = *clipboard;
    wire_turn(wire, &own->upright);
    size_t count = wire_count(wire, own->pieces.list.count, EDIT_MOST_CHUNKS);
    for (size_t i = 0; i < count && !wire->failed; i++) {
        if (!wire->reading) {
            write_piece(wire, own->pieces.list.items[i]);
            continue;
        }
        wire_require(wire, i % BATCH != BATCH - 1 ||
                               headroom_check((size_t)BATCH * PLANES_SIZE, &(Error){0}));
        read_piece(wire, own);
    }
    if (!wire->reading || wire->failed || count == 0) return;
    Box box = own->pieces.box;
    for (int axis = 0; axis < 3; axis++)
        wire_require(wire, (int64_t)box.high.axis[axis] - box.low.axis[axis] < COORDINATE_LIMIT);
    if (!wire->failed) own->size = turn_size(own->upright, box_size(box));
}
