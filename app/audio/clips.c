#include "audio/clips.h"

#include "content/sounds.h"
#include "content/wav.h"

static ALuint load_take(const Asset *file) {
    Wav wav;
    if (file == NULL || !wav_read(&wav, file)) return 0;
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, wav.samples, wav.count * (int)sizeof *wav.samples,
                 wav.rate);
    free(wav.samples);
    return buffer;
}

static Clip *require(Clips *clips, const Content *content, const char *pack, const char *name) {
    const Asset *first = sound_take(content, pack, name, 1);
    Clip clip = {.key = hash_text(name)};
    for (size_t i = 0; first != NULL && i < first->size; i += 1 + first->size / 256)
        clip.key = hash_combine(clip.key, (uint8_t)first->bytes[i]);
    for (size_t i = 0; i < clips->loaded.count; i++) {
        if (clips->loaded.items[i].key == clip.key) return &clips->loaded.items[i];
    }
    // A mod that replaces a clip replaces all of its takes.
    bool built_in = first == sound_take(NULL, pack, name, 1);
    clips->has_foreign |= !built_in;
    for (; clip.count < MAX_TAKES; clip.count++) {
        const Asset *take = sound_take(content, pack, name, clip.count + 1);
        if (!built_in && take == sound_take(NULL, pack, name, clip.count + 1)) break;
        clip.takes[clip.count] = load_take(take);
        if (clip.takes[clip.count] == 0) break;
    }
    ARRAY_PUSH(clips->loaded, clip);
    return &clips->loaded.items[clips->loaded.count - 1];
}

ALuint clips_take(Clips *clips, const char *name) {
    return clips_take_from(clips, NULL, "base", name);
}

ALuint clips_take_from(Clips *clips, const Content *content, const char *pack, const char *name) {
    Clip *clip = require(clips, content, pack, name);
    if (clip->count > 1)
        clip->last = (clip->last + random_int(&clips->random, 1, clip->count - 1)) % clip->count;
    return clip->takes[clip->last];
}

ALuint clips_take_named(Clips *clips, const Content *content, const char *full_name) {
    char pack[NAME_SIZE];
    const char *name = sound_split(full_name, pack);
    return name != NULL && sound_take(content, pack, name, 1) != NULL
               ? clips_take_from(clips, content, pack, name)
               : 0;
}

void clips_free(Clips *clips) {
    for (size_t i = 0; i < clips->loaded.count; i++)
        alDeleteBuffers(clips->loaded.items[i].count, clips->loaded.items[i].takes);
    ARRAY_FREE(clips->loaded);
}
