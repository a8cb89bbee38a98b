// A world that is listened to through OpenAL's loopback device, a frame at a time.
#pragma once

#include "audio/loopback.h"
#include "audio/openal.h"
#include "server/world/players.h"
#include "support/player_console.h"

enum { FRAME_SAMPLES = LOOPBACK_RATE / TICKS_PER_SECOND };

// RMS levels: one that is plainly there, and one that is not.
#define HEARD 0.003
#define SILENT 0.00001

typedef struct Booth {
    Sitting *sitting;
    Audio *audio;
    bool paused, ticking;
    Command command;
} Booth;

typedef struct Recording {
    double left, right, level; // RMS
    double peak;
    double brightness; // hertz: the RMS frequency
} Recording;

// Takes it over.
static inline Booth booth_open(Sitting *sitting) {
    // OpenAL looks for sound servers even for a loopback device, unless told otherwise.
    setenv("ALSOFT_DRIVERS", "null", 1);
    Booth booth = {.sitting = sitting, .audio = audio_open_loopback()};
    assert_true(client_start_drawing(sitting->client, &(Error){0}));
    assert_true(audio_has_device(booth.audio));
    return booth;
}

static inline void booth_close(Booth *booth) {
    if (audio_has_device(booth->audio)) assert_int_equal(alGetError(), AL_NO_ERROR);
    audio_close(booth->audio);
    sitting_destroy(booth->sitting);
}

static inline Player *booth_player(Booth *booth) { return booth->sitting->player; }

static inline Listener booth_listener(Booth *booth) {
    const Pose *pose = &booth_player(booth)->motion.pose;
    return (Listener){pose->eye, pose_forward(pose), pose_top(pose)};
}

// So many blocks to the right of the eye, and ahead of it.
static inline Vec3 booth_beside(Booth *booth, double right, double ahead) {
    Listener listener = booth_listener(booth);
    Vec3 point = vec3_step(listener.position, listener.forward, ahead);
    return vec3_step(point, vec3_cross(listener.forward, listener.up), right);
}

// Has the player hover upright, facing across the region's up.
static inline void booth_stand(Booth *booth, int body, Vec3 soles) {
    Motion *motion = &booth_player(booth)->motion;
    motion->flying = true;
    world_teleport(booth->sitting->world, booth_player(booth), body, soles);
    pose_look(&motion->pose, direction_vector((motion->pose.region + 2) % DIRECTION_COUNT));
    sitting_sync(booth->sitting);
    session_load_surroundings(booth->sitting->session);
}

static inline void booth_happen(Booth *booth, EventKind kind, const char *block, Vec3 position,
                                double speed) {
    Player *player = booth_player(booth);
    events_add(&player->events,
               (Event){kind, player->motion.body, position, test_state(block), speed});
}

static inline void booth_frame(Booth *booth, float samples[2 * FRAME_SAMPLES]) {
    Sitting *sitting = booth->sitting;
    sitting_sync(sitting);
    if (booth->ticking) {
        session_load_surroundings(sitting->session);
        session_tick(sitting->session, &booth->command);
    }
    audio_follow(booth->audio, booth->paused ? NULL : sitting->client, booth_listener(booth), TICK);
    audio_render(booth->audio, samples, FRAME_SAMPLES);
}

static inline Recording booth_record(Booth *booth, double seconds) {
    int frames = (int)lround(seconds * TICKS_PER_SECOND);
    Recording heard = {0};
    double power[2] = {0};
    double change = 0;
    for (int frame = 0; frame < frames; frame++) {
        float samples[2 * FRAME_SAMPLES];
        booth_frame(booth, samples);
        for (int i = 0; i < 2 * FRAME_SAMPLES; i++) {
            double step = i >= 2 ? samples[i] - samples[i - 2] : 0;
            power[i % 2] += samples[i] * samples[i];
            change += step * step;
            heard.peak = fmax(heard.peak, fabsf(samples[i]));
        }
    }
    heard.left = sqrt(power[0] / (frames * FRAME_SAMPLES));
    heard.right = sqrt(power[1] / (frames * FRAME_SAMPLES));
    heard.level = hypot(heard.left, heard.right) / sqrt(2);
    if (heard.level > 0)
        heard.brightness = sqrt(change / (power[0] + power[1])) * LOOPBACK_RATE / (2 * M_PI);
    return heard;
}
