#include "audio/audio.h"

#include "audio/ambience.h"
#include "audio/creature_sounds.h"
#include "audio/device.h"
#include "audio/device_monitor.h"
#include "audio/event_sounds.h"
#include "audio/loopback.h"
#include "audio/music/music.h"
#include "base/terminal.h"
#include "client/furniture.h"
#include "sim/player/crowd_events.h"

// What a liquid leaves of the amplitude, and of that at 5 kHz; and the seconds it takes to do so.
#define MUFFLED_GAIN 0.7
#define MUFFLED_TREBLE 0.02
#define MUFFLING_TIME 0.12

// Blocks, within which other players are heard.
#define EARSHOT 16.0

#define EFFECTS_HEADROOM 1.15
#define CUES_HEADROOM 0.65

static const struct {
    const char *clip;
    double gain;
} CUES[CUE_COUNT] = {
    [CUE_MOVE] = {"cue_move", 0.16}, [CUE_CLICK] = {"cue_click", 0.36},
    [CUE_BACK] = {"cue_back", 0.36}, [CUE_REFUSE] = {"cue_refuse", 0.5},
    [CUE_TAKE] = {"cue_take", 0.36}, [CUE_PUT] = {"cue_put", 0.36},
    [CUE_DONE] = {"cue_done", 0.45},
};

// Cues are made in the middle of the head.
static const Listener HEAD = {.forward = {{0, 0, -1}}, .up = {{0, 1, 0}}};

struct Audio {
    Device device;
    DeviceMonitor monitor;
    bool waking;
    Clips clips;
    Voices effects, cues;
    Ambience ambience;
    Music music;
    Volumes volumes;
    ALuint low_pass;
    double muffling; // from 0 to 1

    // What is being followed. The world is only compared: it may be gone by the next call.
    const Client *client;
    int body;
    uint64_t cursor, effect_cursor;
    CrowdCursor others;
    CreatureSounds creatures;
    OpenChests chests;
};

static void attach(Audio *audio, Device device) {
    audio->device = device;
    if (!audio_has_device(audio)) return;
    device_use(&device);
    voices_init(&audio->effects, EFFECTS_HEADROOM);
    voices_init(&audio->cues, CUES_HEADROOM);
    ambience_init(&audio->ambience);
    music_init(&audio->music);
    alGenFilters(1, &audio->low_pass);
    alFilteri(audio->low_pass, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    // What happened in the silence is not played late.
    audio->client = NULL;
}

// Returns the device, which is still open.
static Device detach(Audio *audio) {
    Device device = audio->device;
    if (!audio_has_device(audio)) return device;
    voices_free(&audio->effects);
    voices_free(&audio->cues);
    ambience_free(&audio->ambience);
    music_free(&audio->music);
    alDeleteFilters(1, &audio->low_pass);
    clips_free(&audio->clips);
    audio->clips = (Clips){0};
    audio->waking = false;
    audio->device = (Device){0};
    device_use(&audio->device);
    return device;
}

static Audio *create(const Device *device, const Error *trouble) {
    Audio *audio = NEW(Audio);
    audio->volumes = (Volumes){1, 1, 1, 1, 1};
    if (trouble != NULL) terminal_warn("%s; playing without sound", trouble->message);
    attach(audio, *device);
    return audio;
}

Audio *audio_open(void) {
    Device device;
    Error error;
    Audio *audio = create(&device, device_open(&device, &error) ? NULL : &error);
    device_monitor_init(&audio->monitor);
    return audio;
}

Audio *audio_open_loopback(void) {
    Device device;
    Error error;
    return create(&device, device_open_loopback(&device, LOOPBACK_RATE, &error) ? NULL : &error);
}

bool audio_has_device(const Audio *audio) { return audio->device.output != NULL; }

bool audio_is_idle(const Audio *audio) { return !audio->device.awake && !audio->waking; }

void audio_close(Audio *audio) {
    if (audio == NULL) return;
    device_monitor_free(&audio->monitor);
    Device device = detach(audio);
    device_close(&device);
    ARRAY_FREE(audio->others);
    creature_sounds_free(&audio->creatures);
    free(audio);
}

void audio_render(Audio *audio, float *samples, int count) {
    if (audio->device.awake) {
        alcRenderSamplesSOFT(audio->device.output, samples, count);
    } else {
        for (int i = 0; i < 2 * count; i++) samples[i] = 0;
    }
}

void audio_set_volumes(Audio *audio, Volumes volumes) { audio->volumes = volumes; }

static double amplitude(double volume) { return volume > 0 ? fmin(volume * volume, 1) : 0; }

static Bus bus_of(const Audio *audio, double volume, bool muffled) {
    return (Bus){amplitude(audio->volumes.master) * amplitude(volume),
                 muffled && audio->muffling > 0 ? audio->low_pass : AL_FILTER_NULL};
}

// Waking or pausing the device is put off while that might have to wait.
static void follow_device(Audio *audio, bool playing, double seconds) {
    if (!device_monitor_is_busy(&audio->monitor)) device_follow(&audio->device, playing, seconds);
    audio->waking = playing && !audio->device.awake;
}

void audio_cue(Audio *audio, Cue cue) {
    if (!audio_has_device(audio)) return;
    Bus bus = bus_of(audio, audio->volumes.interface, false);
    OneShot shot = {clips_take(&audio->clips, CUES[cue].clip), CUES[cue].gain, 1, HEAD.position,
                    true};
    voices_play(&audio->cues, shot, &HEAD, bus);
    follow_device(audio, voices_follow(&audio->cues, &HEAD, bus, 0), 0);
}

static void follow_place(Audio *audio, const Client *client) {
    int body = client != NULL ? client_body(client) : NO_BODY;
    if (client != audio->client || body != audio->body) {
        voices_abandon(&audio->effects);
        ambience_leave(&audio->ambience);
        audio->others.count = audio->creatures.heard.count = 0;
        audio->chests.count = 0;
    }
    if (client != NULL) {
        // A new world may have the address of the one that was closed.
        uint64_t count = client_player(client)->events.count;
        if (client != audio->client || audio->cursor > count) audio->cursor = count;
        count = client_effects(client)->count;
        if (client != audio->client || audio->effect_cursor > count) audio->effect_cursor = count;
    }
    audio->client = client;
    audio->body = body;
}

static void muffle(Audio *audio, bool submerged, double seconds) {
    double change = (submerged ? seconds : -seconds) / MUFFLING_TIME;
    audio->muffling = clamp(audio->muffling + change, 0, 1);
    alFilterf(audio->low_pass, AL_LOWPASS_GAIN, (float)pow(MUFFLED_GAIN, audio->muffling));
    alFilterf(audio->low_pass, AL_LOWPASS_GAINHF, (float)pow(MUFFLED_TREBLE, audio->muffling));
}

static void play_mods_sounds(Audio *audio, const Client *client, const Listener *listener) {
    for (const Effect *effect;
         (effect = effects_next(client_effects(client), &audio->effect_cursor)) != NULL;) {
        if (effect->sound[0] == '\0' || (effect->has_place && effect->body != audio->body))
            continue;
        OneShot shot = {clips_take_named(&audio->clips, client_content(client), effect->sound),
                        effect->volume, effect->pitch,
                        effect->has_place ? effect->position : listener->position,
                        !effect->has_place};
        voices_play(&audio->effects, shot, listener, bus_of(audio, audio->volumes.effects, true));
    }
}

static void play_creatures(Audio *audio, const Client *client, const Listener *listener,
                           double seconds) {
    CreatureSounds *sounds = &audio->creatures;
    creature_sounds_listen(sounds, &audio->clips, client_creatures(client), client_volume(client),
                           listener->position, seconds);
    for (size_t i = 0; i < sounds->due.count; i++)
        voices_play(&audio->effects, sounds->due.items[i], listener,
                    bus_of(audio, audio->volumes.effects, true));
}

// For those of one list that are not in the other.
static void play_lids(Audio *audio, const OpenChests *chests, const OpenChests *others,
                      const char *sound, const Client *client, const Listener *listener) {
    for (int i = 0; i < chests->count; i++) {
        Vec3 at = cell_centre(chests->items[i].cell);
        if (open_chests_have(others, chests->items[i].cell) ||
            vec3_length(vec3_sub(at, listener->position)) > EARSHOT)
            continue;
        OneShot shot = {clips_take_named(&audio->clips, client_content(client), sound), 0.65, 1, at,
                        false};
        voices_play(&audio->effects, shot, listener, bus_of(audio, audio->volumes.effects, true));
    }
}

static void follow_lids(Audio *audio, const Client *client, const Listener *listener) {
    OpenChests open;
    furniture_list_open(client, &open);
    play_lids(audio, &open, &audio->chests, "base:lid_open", client, listener);
    play_lids(audio, &audio->chests, &open, "base:lid_shut", client, listener);
    audio->chests = open;
}

static void listen(Audio *audio, const Client *client, const Listener *listener, double seconds) {
    const Volume *volume = client_volume(client);
    const Block *under = surroundings_liquid_at(volume, listener->position);
    muffle(audio, under != NULL, seconds);
    ambience_listen(&audio->ambience, client, listener, under, seconds);
    play_mods_sounds(audio, client, listener);
    play_creatures(audio, client, listener, seconds);
    follow_lids(audio, client, listener);
    const Events *events = &client_player(client)->events;
    for (const Event *event; (event = events_next(events, &audio->cursor)) != NULL;) {
        if (event->body != audio->body) continue;
        voices_play(&audio->effects, event_sound(&audio->clips, volume->content, event), listener,
                    bus_of(audio, audio->volumes.effects, true));
    }
    size_t index = 0;
    for (const Event *event;
         (event = crowd_next_event(&audio->others, client_others(client), &index, audio->body,
                                   listener->position, EARSHOT)) != NULL;) {
        // These are for the player whom they concern.
        if (event->kind == EVENT_GOAL || event->kind == EVENT_REFUSAL || event->kind == EVENT_DEATH)
            continue;
        voices_play(&audio->effects, event_sound(&audio->clips, volume->content, event), listener,
                    bus_of(audio, audio->volumes.effects, true));
    }
}

void audio_forget_world(Audio *audio) {
    music_end(&audio->music);
    if (audio->clips.has_foreign) attach(audio, detach(audio));
}

void audio_follow(Audio *audio, const Client *client, Listener listener, double seconds) {
    seconds = fmax(seconds, 0);
    Device next;
    if (device_monitor_follow(&audio->monitor, &audio->device, seconds, &next)) {
        Device old = detach(audio);
        attach(audio, next);
        device_monitor_retire(&audio->monitor, old);
    }
    if (!audio_has_device(audio)) return;
    follow_place(audio, client);
    if (client != NULL) listen(audio, client, &listener, seconds);
    Bus effects = bus_of(audio, audio->volumes.effects, true);
    Bus surroundings = bus_of(audio, audio->volumes.ambience, true);
    Bus interface = bus_of(audio, audio->volumes.interface, false);
    bool playing = ambience_play(&audio->ambience, &audio->clips,
                                 client != NULL ? client_content(client) : NULL, surroundings,
                                 effects, seconds);
    playing |= voices_follow(&audio->effects, &listener, effects, seconds);
    playing |= voices_follow(&audio->cues, &HEAD, interface, seconds);
    Mood mood = client != NULL ? mood_of(client, listener.position, audio->ambience.nearby.exposure)
                               : MOOD_NONE;
    playing |=
        music_follow(&audio->music, mood, bus_of(audio, audio->volumes.music, false), seconds);
    follow_device(audio, playing, seconds);
}
