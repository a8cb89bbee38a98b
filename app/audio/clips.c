#include "audio/clips.h"

#include <stdio.h>
#include <string.h>

#include "audio/wav.h"

static ALuint load_take(const char *name, int number) {
    char path[CLIP_NAME_SIZE + 64];
    snprintf(path, sizeof path, "packs/base/sounds/%s_%d.wav", name, number);
    const Asset *file = asset_find(path);
    Wav wav;
    if (file == NULL || !wav_read(&wav, file)) return 0;
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, wav.samples, wav.count * (int)sizeof *wav.samples,
                 wav.rate);
    free(wav.samples);
    return buffer;
}

static Clip *require(Clips *clips, const char *name) {
    for (size_t i = 0; i < clips->loaded.count; i++) {
        if (strcmp(clips->loaded.items[i].name, name) == 0) return &clips->loaded.items[i];
    }
    Clip clip = {0};
    snprintf(clip.name, sizeof clip.name, "%s", name);
    for (; clip.count < MAX_TAKES; clip.count++) {
        clip.takes[clip.count] = load_take(name, clip.count + 1);
        if (clip.takes[clip.count] == 0) break;
    }
    ARRAY_PUSH(clips->loaded, clip);
    return &clips->loaded.items[clips->loaded.count - 1];
}

ALuint clips_take(Clips *clips, const char *name) {
    Clip *clip = require(clips, name);
    if (clip->count > 1)
        clip->last = (clip->last + random_int(&clips->random, 1, clip->count - 1)) % clip->count;
    return clip->takes[clip->last];
}

void clips_free(Clips *clips) {
    for (size_t i = 0; i < clips->loaded.count; i++)
        alDeleteBuffers(clips->loaded.items[i].count, clips->loaded.items[i].takes);
    ARRAY_FREE(clips->loaded);
}
