// A row of palette entries fits one register, and a byte shuffle looks all of them up in a table of
// sixteen. The build enables AVX2 for this file only.
#include "voxel/reader.h"

#if defined(__x86_64__)

#include <immintrin.h>

enum { TABLE_SIZE = 16, TABLES = WIDE_PALETTE / TABLE_SIZE };

// One byte of each of the palette's values.
typedef struct Tables {
    __m256i parts[TABLES];
    int count;
} Tables;

static inline Tables tables_of(const ChunkReader *reader, int shift) {
    Tables tables = {.count = (reader->chunk->palette_count + TABLE_SIZE - 1) / TABLE_SIZE};
    uint8_t bytes[WIDE_PALETTE];
    for (int i = 0; i < WIDE_PALETTE; i++) bytes[i] = (uint8_t)(reader->values[i] >> shift);
    for (ptrdiff_t i = 0; i < TABLES; i++)
        tables.parts[i] =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)&bytes[i * TABLE_SIZE]));
    return tables;
}

static inline __m256i entries_at(const Chunk *chunk, int index) {
    if (chunk->bits == 8) return _mm256_loadu_si256((const void *)&chunk->packed[index]);
    __m256i pairs = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)&chunk->packed[index / 2]));
    return (pairs | _mm256_slli_epi16(pairs, 4)) & _mm256_set1_epi8(15);
}

static inline __m256i look_up(const Tables *tables, __m256i entries) {
    __m256i bytes = _mm256_shuffle_epi8(tables->parts[0], entries);
    for (int i = 1; i < tables->count; i++) {
        __m256i is_later = _mm256_cmpgt_epi8(entries, _mm256_set1_epi8((char)(i * TABLE_SIZE - 1)));
        bytes = _mm256_blendv_epi8(bytes, _mm256_shuffle_epi8(tables->parts[i], entries), is_later);
    }
    return bytes;
}

void chunk_read_rows_avx2(const ChunkReader *reader, int index, int count, uint16_t *values,
                          ptrdiff_t stride) {
    const Tables lows = tables_of(reader, 0);
    const Tables highs = tables_of(reader, 8);
    for (int row = 0; row < count; row++) {
        // Unpacking works within each half of a register, so the middle quarters change places.
        __m256i entries =
            _mm256_permute4x64_epi64(entries_at(reader->chunk, index + row * CHUNK_SIDE), 0xd8);
        __m256i low = look_up(&lows, entries);
        __m256i high = look_up(&highs, entries);
        _mm256_storeu_si256((void *)(values + row * stride), _mm256_unpacklo_epi8(low, high));
        _mm256_storeu_si256((void *)(values + row * stride + 16), _mm256_unpackhi_epi8(low, high));
    }
}

void chunk_read_bits_avx2(const ChunkReader *reader, int index, int count, RowBits *rows) {
    const Tables lows = tables_of(reader, 0);
    for (int row = 0; row < count; row++) {
        __m256i bytes = look_up(&lows, entries_at(reader->chunk, index + row * CHUNK_SIDE));
        for (int n = 0; n < 3; n++)
            rows->words[n][row] = (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7 - n));
    }
}

#endif
