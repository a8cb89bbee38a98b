#include "store/chunk_codec.h"

#include <zstd.h>

enum { COMPRESSION_LEVEL = 7, LARGEST_PLAIN = 2 + 4 * CHUNK_CELLS };

static void put_16(Bytes *bytes, int value) {
    ARRAY_PUSH(*bytes, (uint8_t)value);
    ARRAY_PUSH(*bytes, (uint8_t)(value >> 8));
}

static int get_16(const uint8_t *bytes, size_t index) {
    return bytes[2 * index] | bytes[2 * index + 1] << 8;
}

static int number_of(StateNumbers *numbers, State state) {
    if (numbers->numbers[state] == 0) {
        numbers->states[numbers->count] = state;
        numbers->numbers[state] = (uint16_t)++numbers->count;
    }
    return numbers->numbers[state] - 1;
}

static Bytes lay_out(const Chunk *chunk, StateNumbers *numbers) {
    State states[CHUNK_CELLS];
    chunk_unpack(chunk, states);
    uint16_t *entries = NEW_ARRAY(uint16_t, 1 << 16); // by state: its place in the palette + 1
    Bytes plain = {0};
    put_16(&plain, 0);
    int count = 0;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (entries[states[i]] != 0) continue;
        entries[states[i]] = (uint16_t)++count;
        put_16(&plain, number_of(numbers, states[i]));
    }
    plain.items[0] = (uint8_t)count;
    plain.items[1] = (uint8_t)(count >> 8);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        put_16(&plain, entries[states[i]] - 1);
        plain.count -= count <= 256;
    }
    free(entries);
    return plain;
}

Bytes chunk_encode(const Chunk *chunk, StateNumbers *numbers) {
    Bytes plain = lay_out(chunk, numbers);
    Bytes packed = {0};
    ARRAY_RESERVE(packed, ZSTD_compressBound(plain.count));
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (context == NULL) abort();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    packed.count = ZSTD_compress2(context, packed.items, packed.capacity, plain.items, plain.count);
    if (ZSTD_isError(packed.count))
        abort(); // with room for the worst case, only for want of memory
    ZSTD_freeCCtx(context);
    ARRAY_FREE(plain);
    return packed;
}

static bool read_states(const uint8_t *plain, size_t size, const StateNumbers *numbers,
                        State *states, Error *error) {
    size_t count = size >= 2 ? (size_t)get_16(plain, 0) : 0;
    size_t width = count <= 256 ? 1 : 2;
    if (size != 2 + 2 * count + width * CHUNK_CELLS) return FAIL(error, "it has the wrong length");
    const uint8_t *cells = plain + 2 + 2 * count;
    for (size_t i = 0; i < CHUNK_CELLS; i++) {
        size_t entry = width == 1 ? cells[i] : (size_t)get_16(cells, i);
        if (entry >= count) return FAIL(error, "a cell is outside its palette");
        states[i] = numbers->states[get_16(plain, 1 + entry)];
        if (states[i] == STATE_UNREADABLE)
            return FAIL(
                error,
                "it holds a block that this version does not know, or whose name is damaged");
    }
    return true;
}

Chunk *chunk_decode(const void *bytes, size_t size, const StateNumbers *numbers, Error *error) {
    uint8_t *plain = memory_resize(NULL, LARGEST_PLAIN, 1);
    size_t plain_size = ZSTD_decompress(plain, LARGEST_PLAIN, bytes, size);
    State states[CHUNK_CELLS];
    bool ok = ZSTD_isError(plain_size) ? FAIL_AS(CAUSE_DAMAGED, error, "it is damaged (%s)",
                                                 ZSTD_getErrorName(plain_size))
                                       : read_states(plain, plain_size, numbers, states, error);
    free(plain);
    return ok ? chunk_pack(states) : NULL;
}
