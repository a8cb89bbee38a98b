// Reads a chunk a row of 32 cells at a time, through a table from states to other values that is
// consulted once a palette entry instead of once a cell.
#pragma once

#include "voxel/chunk.h"

typedef struct ChunkReader {
    const Chunk *chunk;
    const uint16_t *table;
    bool wide; // it uses AVX2; clearing this gives the same values without
    uint16_t values[256];
} ChunkReader;

// With no table, the values are the states.
void chunk_reader_open(ChunkReader *reader, const Chunk *chunk, const uint16_t *table);

static inline uint16_t chunk_read_cell(const ChunkReader *reader, int index) {
    const Chunk *chunk = reader->chunk;
    if (chunk->bits == 0) return reader->values[0];
    if (chunk->bits == 4) return reader->values[chunk->packed[index >> 1] >> (index & 1) * 4 & 15];
    if (chunk->bits == 8) return reader->values[chunk->packed[index]];
    return reader->table != NULL ? reader->table[chunk_get(chunk, index)] : chunk_get(chunk, index);
}

// `count` rows from the cell `index` on, each `stride` values after the last.
void chunk_read_rows(const ChunkReader *reader, int index, int count, uint16_t *values,
                     ptrdiff_t stride);

// The same for only the cell `index` of the first row, and those in line with it.
void chunk_read_column(const ChunkReader *reader, int index, int count, uint16_t *values,
                       ptrdiff_t stride);

// For up to a layer of rows: bit x of words[n][row] is bit n of the value of cell x.
typedef struct RowBits {
    uint32_t words[3][CHUNK_SIDE];
} RowBits;

void chunk_read_bits(const ChunkReader *reader, int index, int count, RowBits *rows);

// Those two in AVX2, for a palette of 2 to WIDE_PALETTE entries.
enum { WIDE_PALETTE = 48 };
void chunk_read_rows_avx2(const ChunkReader *reader, int index, int count, uint16_t *values,
                          ptrdiff_t stride);
void chunk_read_bits_avx2(const ChunkReader *reader, int index, int count, RowBits *rows);
