#include "voxel/reader.h"

#include <string.h>

#include "base/system.h"

void chunk_reader_open(ChunkReader *reader, const Chunk *chunk, const uint16_t *table) {
    reader->chunk = chunk;
    reader->table = table;
    reader->wide = (chunk->bits == 4 || chunk->bits == 8) && chunk->palette_count <= WIDE_PALETTE &&
                   system_has_avx2();
    memset(reader->values, 0, WIDE_PALETTE * sizeof *reader->values);
    for (int i = 0; i < chunk->palette_count; i++)
        reader->values[i] = table != NULL ? table[chunk->palette[i]] : chunk->palette[i];
}

// Most are.
static bool is_like_last_row(const Chunk *chunk, int index) {
    size_t size = (size_t)chunk->bits * CHUNK_SIDE / 8;
    if (size == 0) return true;
    const uint8_t *row = chunk->packed + (size_t)index / CHUNK_SIDE * size;
    return chunk->bits == 4 ? memcmp(row, row - size, CHUNK_SIDE / 2) == 0
                            : memcmp(row, row - size, size) == 0;
}

void chunk_read_rows(const ChunkReader *reader, int index, int count, uint16_t *values,
                     ptrdiff_t stride) {
#if defined(__x86_64__)
    if (reader->wide) {
        chunk_read_rows_avx2(reader, index, count, values, stride);
        return;
    }
#endif
    for (int row = 0; row < count; row++, index += CHUNK_SIDE) {
        uint16_t *out = values + row * stride;
        if (row > 0 && is_like_last_row(reader->chunk, index)) {
            memcpy(out, out - stride, CHUNK_SIDE * sizeof *out);
        } else {
            for (int x = 0; x < CHUNK_SIDE; x++) out[x] = chunk_read_cell(reader, index + x);
        }
    }
}

void chunk_read_column(const ChunkReader *reader, int index, int count, uint16_t *restrict values,
                       ptrdiff_t stride) {
    if (reader->chunk->bits == 4) {
        const uint8_t *pairs = &reader->chunk->packed[index >> 1];
        for (ptrdiff_t row = 0; row < count; row++)
            values[row * stride] =
                reader->values[pairs[row * CHUNK_SIDE / 2] >> (index & 1) * 4 & 15];
        return;
    }
    for (int row = 0; row < count; row++)
        values[row * stride] = chunk_read_cell(reader, index + row * CHUNK_SIDE);
}

void chunk_read_bits(const ChunkReader *reader, int index, int count, RowBits *rows) {
#if defined(__x86_64__)
    if (reader->wide) {
        chunk_read_bits_avx2(reader, index, count, rows);
        return;
    }
#endif
    for (int row = 0; row < count; row++, index += CHUNK_SIDE) {
        bool alike = row > 0 && is_like_last_row(reader->chunk, index);
        for (int n = 0; n < 3; n++) rows->words[n][row] = alike ? rows->words[n][row - 1] : 0;
        for (int x = 0; !alike && x < CHUNK_SIDE; x++) {
            uint32_t value = chunk_read_cell(reader, index + x);
            for (int n = 0; n < 3; n++) rows->words[n][row] |= (value >> n & 1) << x;
        }
    }
}

void chunk_unpack(const Chunk *chunk, State states[CHUNK_CELLS]) {
    ChunkReader reader;
    chunk_reader_open(&reader, chunk, NULL);
    chunk_read_rows(&reader, 0, CHUNK_SIDE * CHUNK_SIDE, states, CHUNK_SIDE);
}
