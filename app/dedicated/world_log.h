// What the log is told of a world and its host.
#pragma once

#include "dedicated/log.h"
#include "server/world/world.h"

// Logs what was found on opening the world, and from now on its chat and its notices for all.
void world_log_listen(Log *log, World *world);

// For HostOptions, with the Log as its context.
void world_log_notice(void *log, const Notice *notice);
