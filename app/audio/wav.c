#include "audio/wav.h"

#include <string.h>

#include "base/memory.h"

enum { FORMAT_AT = 20, CHANNELS_AT = 22, RATE_AT = 24, BITS_AT = 34, TAG_AT = 36, SIZE_AT = 40 };
enum { HEADER_SIZE = 44, FORMAT_PCM = 1 };

static uint32_t little_endian(const Asset *file, size_t at, size_t size) {
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint32_t)(uint8_t)file->bytes[at + i] << 8 * i;
    return value;
}

bool wav_read(Wav *wav, const Asset *file) {
    if (file->size < HEADER_SIZE + sizeof(int16_t) || memcmp(file->bytes, "RIFF", 4) != 0 ||
        memcmp(file->bytes + TAG_AT, "data", 4) != 0 ||
        little_endian(file, FORMAT_AT, 2) != FORMAT_PCM ||
        little_endian(file, CHANNELS_AT, 2) != 1 || little_endian(file, BITS_AT, 2) != 16 ||
        little_endian(file, SIZE_AT, 4) != file->size - HEADER_SIZE) {
        return false;
    }
    size_t count = (file->size - HEADER_SIZE) / sizeof(int16_t);
    *wav = (Wav){(int)little_endian(file, RATE_AT, 4), (int)count, NEW_ARRAY(int16_t, count)};
    for (size_t i = 0; i < count; i++)
        wav->samples[i] = (int16_t)little_endian(file, HEADER_SIZE + 2 * i, 2);
    return true;
}
