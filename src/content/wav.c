#include "content/wav.h"

#include <string.h>

#include "base/memory.h"

// Within the "fmt " chunk.
enum { FORMAT_AT = 0, CHANNELS_AT = 2, RATE_AT = 4, BITS_AT = 14, FORMAT_SIZE = 16 };
enum { RIFF_SIZE = 12, CHUNK_HEAD = 8, FORMAT_PCM = 1 };

static uint32_t little_endian(const Asset *file, size_t at, size_t size) {
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint32_t)(uint8_t)file->bytes[at + i] << 8 * i;
    return value;
}

// Where the body of a whole chunk begins, or 0.
static size_t find_chunk(const Asset *file, const char *tag, size_t *size) {
    for (size_t at = RIFF_SIZE; at + CHUNK_HEAD <= file->size;
         at += CHUNK_HEAD + *size + *size % 2) {
        *size = little_endian(file, at + 4, 4);
        if (memcmp(file->bytes + at, tag, 4) == 0)
            return *size <= file->size - at - CHUNK_HEAD ? at + CHUNK_HEAD : 0;
    }
    return 0;
}

bool wav_is_readable(const Asset *file) {
    size_t format_size = 0;
    size_t size = 0;
    size_t format = find_chunk(file, "fmt ", &format_size);
    return format != 0 && format_size >= FORMAT_SIZE && find_chunk(file, "data", &size) != 0 &&
           size >= sizeof(int16_t) && memcmp(file->bytes, "RIFF", 4) == 0 &&
           little_endian(file, format + FORMAT_AT, 2) == FORMAT_PCM &&
           little_endian(file, format + CHANNELS_AT, 2) == 1 &&
           little_endian(file, format + BITS_AT, 2) == 16 &&
           little_endian(file, format + RATE_AT, 4) <= 384000;
}

bool wav_read(Wav *wav, const Asset *file) {
    if (!wav_is_readable(file)) return false;
    size_t size = 0;
    size_t format = find_chunk(file, "fmt ", &size);
    size_t data = find_chunk(file, "data", &size);
    size_t count = size / sizeof(int16_t);
    *wav =
        (Wav){(int)little_endian(file, format + RATE_AT, 4), (int)count, NEW_ARRAY(int16_t, count)};
    for (size_t i = 0; i < count; i++)
        wav->samples[i] = (int16_t)little_endian(file, data + 2 * i, 2);
    return true;
}
