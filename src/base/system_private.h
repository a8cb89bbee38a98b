// Files that hold secrets.
#pragma once

#include "base/error.h"

// Makes a file that only its owner can read, whole or not at all. It never replaces another.
bool system_write_private_file(const char *path, const void *bytes, size_t size, Error *error);
