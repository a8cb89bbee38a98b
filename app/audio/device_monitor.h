// Watches the sound output, and opens another when it is lost, was never there, or is no longer the
// system's default. Asking a sound system can take long, so all of that is done on another thread.
#pragma once

#include "audio/device.h"
#include "base/jobs.h"

typedef struct DeviceMonitor {
    Job job;
    JobPool *pool;
    double waited; // seconds since the last check

    // The job's, while it is out.
    Device watched, found, retired;
    bool replaces; // `watched` with `found`, which may be no device
} DeviceMonitor;

void device_monitor_init(DeviceMonitor *monitor);
void device_monitor_free(DeviceMonitor *monitor);

// Once a frame; it never waits. True if `next`, which may be no device, is to take the place of
// `device`. The caller then frees what it has on the old one, and retires that.
bool device_monitor_follow(DeviceMonitor *monitor, const Device *device, double seconds,
                           Device *next);

// Closes a device that has been replaced.
void device_monitor_retire(DeviceMonitor *monitor, Device device);

// While it is, OpenAL may make calls on a device wait.
bool device_monitor_is_busy(const DeviceMonitor *monitor);
