// The output and its context. It mixes only while awake, so that silence costs no processor time.
#pragma once

#include "audio/openal.h"
#include "base/error.h"

typedef struct Device {
    ALCdevice *output;
    ALCcontext *context;
    bool awake;
    double silence; // seconds since anything played
} Device;

// Each leaves the device asleep, with its context current, or else all zero.
bool device_open(Device *device, Error *error);
bool device_open_loopback(Device *device, int rate, Error *error);

void device_close(Device *device);

// Wakes it at once if something plays, and lets it sleep after a while if nothing does.
void device_follow(Device *device, bool playing, double seconds);
