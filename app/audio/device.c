#include "audio/device.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Seconds. Waking may be late or heard, so the gaps between steps or clicks must not bring sleep.
#define SLEEP_AFTER 3.0

// OpenAL and each sound system that it tries print their own failures, and have no common switch
// for that. Returns what restore_stderr needs. Someone who asks for OpenAL's log gets it.
static int mute_stderr(void) {
    if (getenv("ALSOFT_LOGLEVEL") != NULL) return -1;
    fflush(stderr);
    int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = saved >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

static void restore_stderr(int saved) {
    if (saved < 0) return;
    fflush(stderr);
    dup2(saved, STDERR_FILENO);
    close(saved);
}

static bool start(Device *device, ALCdevice *output, const ALCint *attributes, Error *error) {
    *device = (Device){0};
    if (output == NULL) return FAIL(error, "no sound device could be opened");
    // Paused before it has a context, it does not start a mixing thread only to stop it.
    alcDevicePauseSOFT(output);
    ALCcontext *context = alcCreateContext(output, attributes);
    if (context == NULL) {
        alcCloseDevice(output);
        return FAIL(error, "the sound device could not be started");
    }
    alcMakeContextCurrent(context);
    *device = (Device){.output = output, .context = context};
    return true;
}

bool device_open(Device *device, Error *error) {
    const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    int saved = mute_stderr();
    bool ok = start(device, alcOpenDevice(NULL), attributes, error);
    restore_stderr(saved);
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
    int saved = mute_stderr();
    bool ok = start(device, alcLoopbackOpenDeviceSOFT(NULL), attributes, error);
    restore_stderr(saved);
    return ok;
}

void device_close(Device *device) {
    alcMakeContextCurrent(NULL);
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
