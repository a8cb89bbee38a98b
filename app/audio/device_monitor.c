#include "audio/device_monitor.h"

#include <stddef.h>

// Seconds between checks.
#define PERIOD 2.0

static void check(Job *job, int worker) {
    (void)worker;
    DeviceMonitor *monitor = (DeviceMonitor *)job;
    const Device *device = &monitor->watched;
    bool lost = !device_is_connected(device);
    // Listing the outputs wakes them, so a silent game leaves them alone.
    uint64_t name = !lost && device->awake ? device_default_name() : device->name;
    if (!lost && name == device->name) return;
    bool opened = device_open(&monitor->found, &(Error){0});
    // The list may spell it differently, and that must not look like another change.
    if (opened && !lost) monitor->found.name = name;
    monitor->replaces = opened || (lost && device->output != NULL);
}

static void close_retired(Job *job, int worker) {
    (void)worker;
    device_close(&((DeviceMonitor *)job)->retired);
}

void device_monitor_init(DeviceMonitor *monitor) {
    *monitor = (DeviceMonitor){.pool = job_pool_create(1)};
}

void device_monitor_free(DeviceMonitor *monitor) {
    if (monitor->pool == NULL) return;
    job_pool_take(monitor->pool, true);
    job_pool_destroy(monitor->pool);
    device_close(&monitor->found);
}

bool device_monitor_is_busy(const DeviceMonitor *monitor) {
    return monitor->pool != NULL && job_pool_outstanding(monitor->pool) > 0;
}

bool device_monitor_follow(DeviceMonitor *monitor, const Device *device, double seconds,
                           Device *next) {
    if (monitor->pool == NULL) return false;
    if (device_monitor_is_busy(monitor)) {
        if (job_pool_take(monitor->pool, false) == NULL || !monitor->replaces) return false;
        *next = monitor->found;
        monitor->found = (Device){0};
        monitor->replaces = false;
        return true;
    }
    monitor->waited += seconds;
    bool woken = device->awake && !monitor->watched.awake;
    if (monitor->waited < PERIOD && !woken) return false;
    monitor->waited = 0;
    monitor->watched = *device;
    monitor->job.run = check;
    job_pool_submit(monitor->pool, &monitor->job);
    return false;
}

void device_monitor_retire(DeviceMonitor *monitor, Device device) {
    monitor->retired = device;
    monitor->job.run = close_retired;
    job_pool_submit(monitor->pool, &monitor->job);
}
