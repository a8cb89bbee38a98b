// Stands between the program, SQLite included, and the C library's calls for files. It can fail any
// write or sync, and knows what a power cut would leave of each file.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/hash.h"

typedef struct FaultyDisk {
    int operations;                              // writes, truncations, syncs and deletions so far
    size_t bytes;                                // written so far
    int fail_from, fail_to;                      // those in this range fail; they count from 1
    int failure;                                 // an errno
    bool is_gone;                                // then reads fail too
    void (*before)(void *context, bool is_sync); // runs before each, on its thread
    void *context;
} FaultyDisk;

// It watches the world at `path` and its logs, as they now are, and leaves other files alone.
FaultyDisk *faulty_disk_mount(const char *path);
void faulty_disk_unmount(void);

// Writes to `path` what a power cut now would leave: all that was synced and, unless `luck` is
// NULL, a random part of each write since.
void faulty_disk_cut_power(const char *path, Random *luck);
