#include "store/chunk_codec.h"

#include <zstd.h>

enum { COMPRESSION_LEVEL = 7, HURRIED_LEVEL = 1, LARGEST_PLAIN = 2 + 4 * CHUNK_CELLS };

// A large edit makes many chunks that are alike, so the last few that differed are remembered.
enum { REMEMBERED = 8 };

struct ChunkEncoder {
    StateNumbers *numbers;
    ZSTD_CCtx *context;
    struct {
        const Chunk *chunk;
        Bytes bytes;
    } recent[REMEMBERED];
    size_t encoded;
    State states[CHUNK_CELLS], palette[CHUNK_CELLS];
    uint16_t entries[1 << 16]; // by state: its place in the palette + 1; all 0 between chunks
    uint8_t plain[LARGEST_PLAIN];
};

static void put_16(uint8_t *bytes, size_t index, int value) {
    bytes[2 * index] = (uint8_t)value;
    bytes[2 * index + 1] = (uint8_t)(value >> 8);
}

static int get_16(const uint8_t *bytes, size_t index) {
    return bytes[2 * index] | bytes[2 * index + 1] << 8;
}

int state_number(StateNumbers *numbers, State state) {
    if (numbers->numbers[state] == 0) {
        numbers->states[numbers->count] = state;
        numbers->numbers[state] = (uint16_t)++numbers->count;
    }
    return numbers->numbers[state] - 1;
}

static bool repeats_row(const State *states, size_t first) {
    return first > 0 &&
           memcmp(states + first, states + first - CHUNK_SIDE, CHUNK_SIDE * sizeof(State)) == 0;
}

static size_t find_palette(ChunkEncoder *encoder) {
    size_t count = 0;
    for (size_t first = 0; first < CHUNK_CELLS; first += CHUNK_SIDE) {
        if (repeats_row(encoder->states, first)) continue;
        for (size_t i = first; i < first + CHUNK_SIDE; i++) {
            State state = encoder->states[i];
            if (encoder->entries[state] != 0) continue;
            encoder->palette[count++] = state;
            encoder->entries[state] = (uint16_t)count;
        }
    }
    return count;
}

// Returns how many bytes of `plain` it takes.
static size_t lay_out(ChunkEncoder *encoder, const Chunk *chunk) {
    chunk_unpack(chunk, encoder->states);
    size_t count = find_palette(encoder);
    put_16(encoder->plain, 0, (int)count);
    for (size_t i = 0; i < count; i++)
        put_16(encoder->plain, 1 + i, state_number(encoder->numbers, encoder->palette[i]));
    uint8_t *cells = encoder->plain + 2 + 2 * count;
    for (size_t first = 0; first < CHUNK_CELLS; first += CHUNK_SIDE) {
        if (count > 256) {
            for (size_t i = first; i < first + CHUNK_SIDE; i++)
                put_16(cells, i, encoder->entries[encoder->states[i]] - 1);
        } else if (repeats_row(encoder->states, first)) {
            memcpy(cells + first, cells + first - CHUNK_SIDE, CHUNK_SIDE);
        } else {
            for (size_t i = first; i < first + CHUNK_SIDE; i++)
                cells[i] = (uint8_t)(encoder->entries[encoder->states[i]] - 1);
        }
    }
    for (size_t i = 0; i < count; i++) encoder->entries[encoder->palette[i]] = 0;
    return 2 + 2 * count + (count > 256 ? 2 : 1) * (size_t)CHUNK_CELLS;
}

ChunkEncoder *chunk_encoder_create(StateNumbers *numbers, bool hurried) {
    ChunkEncoder *encoder = NEW(ChunkEncoder);
    encoder->numbers = numbers;
    encoder->context = ZSTD_createCCtx();
    if (encoder->context == NULL) abort();
    ZSTD_CCtx_setParameter(encoder->context, ZSTD_c_compressionLevel,
                           hurried ? HURRIED_LEVEL : COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(encoder->context, ZSTD_c_checksumFlag, 1);
    return encoder;
}

void chunk_encoder_destroy(ChunkEncoder *encoder) {
    for (size_t i = 0; i < REMEMBERED; i++) ARRAY_FREE(encoder->recent[i].bytes);
    ZSTD_freeCCtx(encoder->context);
    free(encoder);
}

const Bytes *chunk_encoder_run(ChunkEncoder *encoder, const Chunk *chunk) {
    for (size_t i = 0; i < REMEMBERED && i < encoder->encoded; i++) {
        if (chunk_is_like(encoder->recent[i].chunk, chunk)) return &encoder->recent[i].bytes;
    }
    size_t slot = encoder->encoded++ % REMEMBERED;
    encoder->recent[slot].chunk = chunk;
    Bytes *bytes = &encoder->recent[slot].bytes;
    size_t size = lay_out(encoder, chunk);
    bytes->count = 0;
    ARRAY_RESERVE(*bytes, ZSTD_compressBound(size));
    bytes->count =
        ZSTD_compress2(encoder->context, bytes->items, bytes->capacity, encoder->plain, size);
    if (ZSTD_isError(bytes->count))
        abort(); // with room for the worst case, only for want of memory
    return bytes;
}

Bytes chunk_encode(const Chunk *chunk, StateNumbers *numbers) {
    ChunkEncoder *encoder = chunk_encoder_create(numbers, false);
    const Bytes *encoded = chunk_encoder_run(encoder, chunk);
    Bytes bytes = {0};
    ARRAY_APPEND(bytes, *encoded);
    chunk_encoder_destroy(encoder);
    return bytes;
}

// A cell that is like the one in the row before takes next to nothing.
size_t chunk_estimate_size(const Chunk *chunk) {
    enum { LAYER = CHUNK_SIDE * CHUNK_SIDE };
    size_t unlike = 0;
    for (int y = 0; y < CHUNK_SIDE; y++) {
        int index = y * LAYER + CHUNK_SIDE + y * 229 % (LAYER - CHUNK_SIDE);
        unlike += chunk_get(chunk, index) != chunk_get(chunk, index - CHUNK_SIDE);
    }
    return unlike * LAYER * (size_t)(chunk->bits > 8 ? 2 : 1);
}

static bool read_states(const uint8_t *plain, size_t size, const StateNumbers *numbers,
                        State *states, Error *error) {
    size_t count = size >= 2 ? (size_t)get_16(plain, 0) : 0;
    size_t width = count <= 256 ? 1 : 2;
    if (size != 2 + 2 * count + width * CHUNK_CELLS)
        return FAIL(error, "chunk_wrong_length|it has the wrong length");
    const uint8_t *cells = plain + 2 + 2 * count;
    for (size_t i = 0; i < CHUNK_CELLS; i++) {
        size_t entry = width == 1 ? cells[i] : (size_t)get_16(cells, i);
        if (entry >= count) return FAIL(error, "chunk_bad_cell|a cell is outside its palette");
        states[i] = numbers->states[get_16(plain, 1 + entry)];
        if (states[i] == STATE_UNREADABLE)
            return FAIL(error, "chunk_unknown_block|it holds a block that this version does not "
                               "know, or whose name is damaged");
    }
    return true;
}

Chunk *chunk_decode(const void *bytes, size_t size, const StateNumbers *numbers, Error *error) {
    uint8_t *plain = memory_resize(NULL, LARGEST_PLAIN, 1);
    size_t plain_size = ZSTD_decompress(plain, LARGEST_PLAIN, bytes, size);
    State states[CHUNK_CELLS];
    bool ok = ZSTD_isError(plain_size)
                  ? FAIL_AS(CAUSE_DAMAGED, error, "damaged_because|it is damaged (%s)",
                            ZSTD_getErrorName(plain_size))
                  : read_states(plain, plain_size, numbers, states, error);
    free(plain);
    return ok ? chunk_pack(states) : NULL;
}
