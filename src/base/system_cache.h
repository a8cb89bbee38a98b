// Files that can be had again, and so need not outlast a power cut.
#pragma once

#include <stddef.h>

// The game's folder in the user's cache (XDG_CACHE_HOME), or NULL; it need not exist. The caller
// frees it.
char *system_cache_folder(void);

// Replaces a file whole or not at all, without waiting for the disk.
void system_cache_write(const char *path, const void *bytes, size_t size);

// Makes now the time of a file's last change.
void system_cache_touch(const char *path);
