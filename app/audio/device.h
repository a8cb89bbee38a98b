// The output and its context. It mixes only while awake, so that silence costs no processor time.
#pragma once

#include <stdint.h>

#include "audio/openal.h"
#include "base/error.h"

typedef struct Device {
    ALCdevice *output;
    ALCcontext *context;
    uint64_t name; // a hash
    bool awake;
    double silence; // seconds since anything played
} Device;

// Each leaves the device asleep, or else all zero, which is no device.
bool device_open(Device *device, Error *error);
bool device_open_loopback(Device *device, int rate, Error *error);

// No thread may be using it.
void device_close(Device *device);

// Sends this thread's calls of OpenAL to it.
void device_use(const Device *device);

bool device_is_connected(const Device *device);

// As a Device has it. It may take long.
uint64_t device_default_name(void);

// Wakes it at once if something plays, and lets it sleep after a while if nothing does.
void device_follow(Device *device, bool playing, double seconds);
