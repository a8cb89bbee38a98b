#include "base/memory.h"
#include "content/sample_formats.h"

static bool begins_with(const Asset *file, const char tag[4]) {
    return file->size >= 4 && memcmp(file->bytes, tag, 4) == 0;
}

static int64_t bytes_a_moment(const SoundHeader *header) {
    return (header->channels == 2 ? 2 : 1) * (int64_t)sizeof(int16_t);
}

static bool measure(const Asset *file, SoundHeader *header, Error *error) {
    bool ogg = begins_with(file, "OggS");
    if (!ogg && !begins_with(file, "RIFF"))
        return FAIL(error, "sound_unknown_kind|it is neither a WAV nor an Ogg Vorbis file");
    if (!(ogg ? ogg_measure : wav_measure)(file, header, error)) return false;
    if (header->channels < 1 || header->channels > MAX_SOUND_CHANNELS || header->rate < 1 ||
        header->rate > MAX_SOUND_RATE)
        return FAIL(error, "sound_bad_channels|the limits are %d channels and %d Hz",
                    MAX_SOUND_CHANNELS, MAX_SOUND_RATE);
    if (header->count < 1) return FAIL(error, "sound_empty|there is no sound in it");
    return header->count <= ((int64_t)MAX_SOUND_MIB << 20) / bytes_a_moment(header) ||
           FAIL(error, "sound_too_long|it would take more than %d MiB once decoded", MAX_SOUND_MIB);
}

bool sound_check(const Asset *file, Error *error) {
    if (measure(file, &(SoundHeader){0}, error)) return true;
    error_prefix(error, "cannot_use|cannot use %s", file->path);
    return false;
}

size_t sound_bytes(const Asset *file) {
    SoundHeader header = {0};
    return measure(file, &header, &(Error){0}) ? (size_t)(header.count * bytes_a_moment(&header))
                                               : 0;
}

bool sound_decode(DecodedSound *sound, const Asset *file, bool stereo) {
    SoundHeader header = {0};
    if (!measure(file, &header, &(Error){0})) return false;
    int channels = stereo && header.channels == 2 ? 2 : 1;
    *sound = (DecodedSound){(int)header.rate, channels, (int)header.count,
                            NEW_ARRAY(int16_t, (size_t)(header.count * channels))};
    (begins_with(file, "OggS") ? ogg_decode : wav_decode)(file, sound);
    if (sound->count == 0) free(sound->samples);
    return sound->count > 0;
}
