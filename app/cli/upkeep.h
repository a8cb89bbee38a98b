// The commands that look after a world that is not open: info, check, backup and repair.
#pragma once

#include "cli/options.h"

bool upkeep_info(const Options *options, const char *path, Error *error);
bool upkeep_check(const Options *options, const char *path, Error *error);
bool upkeep_backup(const Options *options, const char *path, Error *error);
bool upkeep_repair(const Options *options, const char *path, Error *error);
