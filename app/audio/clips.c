#include "audio/clips.h"

#include <stdio.h>

#include "content/samples.h"

static ALuint load_take(const Asset *file, bool stereo) {
    DecodedSound sound;
    if (!sound_decode(&sound, file, stereo)) return 0;
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, sound.channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, sound.samples,
                 sound.count * sound.channels * (int)sizeof *sound.samples, sound.rate);
    free(sound.samples);
    return buffer;
}

// By the file and not the name, so that a server cannot have one file decoded under many.
static uint64_t key_of(const Asset *file, bool stereo) {
    uint64_t key = hash_combine(hash_text(file->path), 2 * file->size + stereo);
    for (size_t i = 0; i < file->size; i += 1 + file->size / 256)
        key = hash_combine(key, (uint8_t)file->bytes[i]);
    return key;
}

static Take *require(Clips *clips, const Asset *file, bool stereo) {
    uint64_t key = key_of(file, stereo);
    for (size_t i = 0; i < clips->loaded.count; i++) {
        if (clips->loaded.items[i].key == key) return &clips->loaded.items[i];
    }
    clips->has_foreign |= file != asset_find(file->path);
    ARRAY_PUSH(clips->loaded, (Take){key, load_take(file, stereo), 0});
    return &clips->loaded.items[clips->loaded.count - 1];
}

static ALuint take(Clips *clips, const Content *content, const char *name, bool stereo) {
    const Asset *files[MAX_TAKES];
    int count = sound_takes(content, name, files);
    if (count == 0) return 0;
    Take *first = require(clips, files[0], stereo);
    int step = count > 1 ? random_int(&clips->random, 1, count - 1) : 0;
    first->last = (first->last + step) % count;
    return require(clips, files[first->last], stereo)->buffer;
}

ALuint clips_take(Clips *clips, const char *name) {
    char full_name[CLIP_NAME_SIZE];
    snprintf(full_name, sizeof full_name, "base:%s", name);
    return take(clips, NULL, full_name, false);
}

ALuint clips_take_named(Clips *clips, const Content *content, const char *name) {
    return take(clips, content, name, false);
}

ALuint clips_take_stereo(Clips *clips, const Content *content, const char *name) {
    return take(clips, content, name, true);
}

void clips_free(Clips *clips) {
    for (size_t i = 0; i < clips->loaded.count; i++)
        alDeleteBuffers(1, &clips->loaded.items[i].buffer);
    ARRAY_FREE(clips->loaded);
}
