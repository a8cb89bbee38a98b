// Reads WAV files of whole numbers or of floating point.
#include <string.h>

#include "content/sample_formats.h"

// Within the "fmt " chunk.
enum {
    FORMAT_AT = 0,
    CHANNELS_AT = 2,
    RATE_AT = 4,
    STRIDE_AT = 12,
    BITS_AT = 14,
    FORMAT_SIZE = 16
};
enum { SUBFORMAT_AT = 24, EXTENDED_SIZE = 40 };
enum { RIFF_SIZE = 12, CHUNK_HEAD = 8, FORMAT_PCM = 1, FORMAT_FLOAT = 3, FORMAT_EXTENDED = 0xfffe };

// A program that wrote to a pipe could not go back, and left a size of at least this.
enum { UNKNOWN_SIZE = 0x7fff0000 };

typedef struct Wav {
    SoundHeader header;
    size_t data, width; // where the samples begin, and the bytes of each
    bool floats;
} Wav;

static uint64_t little_endian(const Asset *file, size_t at, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint64_t)(uint8_t)file->bytes[at + i] << 8 * i;
    return value;
}

// Where the body of a whole chunk begins, or 0.
static size_t find_chunk(const Asset *file, const char *tag, size_t *size) {
    for (size_t at = RIFF_SIZE; at + CHUNK_HEAD <= file->size;
         at += CHUNK_HEAD + *size + *size % 2) {
        size_t rest = file->size - at - CHUNK_HEAD;
        *size = little_endian(file, at + 4, 4);
        if (*size >= UNKNOWN_SIZE) *size = rest;
        if (memcmp(file->bytes + at, tag, 4) == 0) return *size <= rest ? at + CHUNK_HEAD : 0;
    }
    return 0;
}

static bool open_wav(const Asset *file, Wav *wav, Error *error) {
    size_t format_size = 0;
    size_t size = 0;
    size_t format = find_chunk(file, "fmt ", &format_size);
    wav->data = find_chunk(file, "data", &size);
    if (format == 0 || format_size < FORMAT_SIZE || wav->data == 0)
        return FAIL(error, "sound_damaged|it is damaged or cut short");
    uint64_t kind = little_endian(file, format + FORMAT_AT, 2);
    if (kind == FORMAT_EXTENDED && format_size >= EXTENDED_SIZE)
        kind = little_endian(file, format + SUBFORMAT_AT, 2);
    uint64_t bits = little_endian(file, format + BITS_AT, 2);
    uint64_t channels = little_endian(file, format + CHANNELS_AT, 2);
    wav->floats = kind == FORMAT_FLOAT && (bits == 32 || bits == 64);
    wav->width = bits / 8;
    if (!wav->floats && !(kind == FORMAT_PCM && bits % 8 == 0 && bits >= 8 && bits <= 32))
        return FAIL(error, "sound_bad_wav|a WAV must be PCM of 8, 16, 24 or 32 bits, or floating "
                           "point");
    if (channels == 0 || little_endian(file, format + STRIDE_AT, 2) != channels * wav->width)
        return FAIL(error, "sound_damaged|it is damaged or cut short");
    wav->header = (SoundHeader){(int64_t)little_endian(file, format + RATE_AT, 4),
                                (int64_t)channels, (int64_t)(size / (channels * wav->width))};
    return true;
}

bool wav_measure(const Asset *file, SoundHeader *header, Error *error) {
    Wav wav = {0};
    bool ok = open_wav(file, &wav, error);
    *header = wav.header;
    return ok;
}

static float read_level(const Asset *file, const Wav *wav, size_t at) {
    uint64_t bits = little_endian(file, at, wav->width);
    if (wav->floats) {
        float narrow = 0;
        double wide = 0;
        memcpy(&narrow, &(uint32_t){(uint32_t)bits}, sizeof narrow);
        memcpy(&wide, &bits, sizeof wide);
        return wav->width == sizeof narrow ? narrow : (float)fmax(fmin(wide, 1), -1);
    }
    // Only those of one byte have no sign.
    if (wav->width == 1) bits ^= 0x80;
    return (float)(int32_t)(uint32_t)(bits << (32 - 8 * wav->width)) * 0x1p-31F;
}

void wav_decode(const Asset *file, DecodedSound *sound) {
    Wav wav = {0};
    if (!open_wav(file, &wav, &(Error){0})) return;
    size_t at = wav.data;
    for (int moment = 0; moment < sound->count; moment++) {
        float levels[MAX_SOUND_CHANNELS] = {0};
        for (int i = 0; i < wav.header.channels; i++, at += wav.width)
            levels[i] = read_level(file, &wav, at);
        samples_put(sound, moment, levels, (int)wav.header.channels);
    }
}
