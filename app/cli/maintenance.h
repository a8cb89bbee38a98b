// The commands that look after a world file: info, check, backup and repair.
#pragma once

#include "cli/options.h"

bool maintenance_info(const Options *options, const char *path, Error *error);
bool maintenance_check(const Options *options, const char *path, Error *error);
bool maintenance_backup(const Options *options, const char *path, Error *error);
bool maintenance_repair(const Options *options, const char *path, Error *error);
