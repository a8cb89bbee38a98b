#include "audio/device.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/system.h"

// Seconds. Waking may be late or heard, so the gaps between steps or clicks must not bring sleep.
#define SLEEP_AFTER 3.0

// OpenAL and each sound system that it tries print their own failures, and have no common switch
// for that. Someone who asks for OpenAL's log gets it.
static int mute_openal(void) {
    return getenv("ALSOFT_LOGLEVEL") == NULL ? system_mute_errors() : -1;
}

static bool start(Device *device, ALCdevice *output, const ALCint *attributes, Error *error) {
    *device = (Device){0};
    if (output == NULL) return FAIL(error, "no_sound_device|no sound device could be opened");
    // Paused before it has a context, it does not start a mixing thread only to stop it.
    alcDevicePauseSOFT(output);
    ALCcontext *context = alcCreateContext(output, attributes);
    if (context == NULL) {
        alcCloseDevice(output);
        return FAIL(error, "sound_not_started|the sound device could not be started");
    }
    *device = (Device){.output = output, .context = context};
    return true;
}

// With NULL, the first of all outputs, which is the default. Asking makes OpenAL list them anew.
static uint64_t name_of(ALCdevice *output) {
    const char *names = alcGetString(output, ALC_ALL_DEVICES_SPECIFIER);
    return hash_text(names != NULL ? names : "");
}

bool device_open(Device *device, Error *error) {
    const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    int saved = mute_openal();
    bool ok = start(device, alcOpenDevice(NULL), attributes, error);
    if (ok) device->name = name_of(device->output);
    system_unmute_errors(saved);
    return ok;
}

bool device_open_loopback(Device *device, int rate, Error *error) {
    const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT,
                                 ALC_TRUE,
                                 ALC_FORMAT_CHANNELS_SOFT,
                                 ALC_STEREO_SOFT,
                                 ALC_FORMAT_TYPE_SOFT,
                                 ALC_FLOAT_SOFT,
                                 ALC_FREQUENCY,
                                 rate,
                                 0};
    int saved = mute_openal();
    bool ok = start(device, alcLoopbackOpenDeviceSOFT(NULL), attributes, error);
    system_unmute_errors(saved);
    return ok;
}

// With a context that is the whole process's, each call would wait for the monitor's thread.
void device_use(const Device *device) { alcSetThreadContext(device->context); }

bool device_is_connected(const Device *device) {
    ALCint connected = ALC_FALSE;
    if (device->output != NULL) alcGetIntegerv(device->output, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

uint64_t device_default_name(void) {
    int saved = mute_openal();
    uint64_t name = name_of(NULL);
    system_unmute_errors(saved);
    return name;
}

void device_close(Device *device) {
    if (device->output == NULL) return;
    alcDestroyContext(device->context);
    alcCloseDevice(device->output);
    *device = (Device){0};
}

void device_follow(Device *device, bool playing, double seconds) {
    device->silence = playing ? 0 : device->silence + seconds;
    if (playing && !device->awake) {
        alcDeviceResumeSOFT(device->output);
        device->awake = true;
    } else if (device->awake && device->silence > SLEEP_AFTER) {
        alcDevicePauseSOFT(device->output);
        device->awake = false;
    }
}
