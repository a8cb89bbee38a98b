// The game's sound: what players do, what is around them, music and the interface. One thread uses
// it, and only one may be open at a time, as OpenAL has one current context.
#pragma once

#include "client/client.h"

typedef struct Audio Audio;

// From 0 to 1, and all 1 at first. The amplitude is the square, so a slider feels even.
typedef struct Volumes {
    double master, effects, ambience, interface, music;
} Volumes;

typedef enum Cue {
    CUE_MOVE,
    CUE_CLICK,
    CUE_BACK,
    CUE_REFUSE,
    CUE_TAKE,
    CUE_PUT,
    CUE_DONE,
    CUE_COUNT
} Cue;

// In the frame of the player's body. `up` is toward the top of the view, and need only not lie
// along `forward`.
typedef struct Listener {
    Vec3 position, forward, up;
} Listener;

// Never NULL. With no device it prints one warning, and is silent until one comes. It moves to
// a new default output, and from a lost one. Whatever another thread writes to stderr while a
// device is being looked for is lost.
Audio *audio_open(void);

bool audio_has_device(const Audio *audio);
void audio_close(Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);
void audio_cue(Audio *audio, Cue cue);

// Once a frame, `seconds` after the last, with a client that has started drawing. With none, as in
// a pause, the world's sounds fade out, and nothing that happened before the next world is given
// will be heard; only a piece of music plays on to its end. It loads no chunks.
void audio_follow(Audio *audio, const Client *client, Listener listener, double seconds);

// When a world is closed: frees the sounds that it brought, and ends its music.
void audio_forget_world(Audio *audio);

// Whether all has been silent long enough for the device to be paused. Until then, audio_follow has
// work to do.
bool audio_is_idle(const Audio *audio);
