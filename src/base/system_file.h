// A file that is read and written in place, locked, and kept from changing under a copy.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// All zero is a file that is not open.
typedef struct SystemFile {
    int descriptor;
} SystemFile;

// Opens a plain file that exists. The message gives the cause alone.
bool system_file_open(SystemFile *file, const char *path, bool writable, Error *error);

// Gives up its lock too.
void system_file_close(SystemFile *file);

// Each gives -1 after a failure. What lies past the file's end is read as zeros, and not counted.
int64_t system_file_size(SystemFile file);
int64_t system_file_read(SystemFile file, void *bytes, size_t size, int64_t at);

bool system_file_write(SystemFile file, const void *bytes, size_t size, int64_t at);
bool system_file_truncate(SystemFile file, int64_t size);
bool system_file_sync(SystemFile file);

bool system_file_is_at(SystemFile file, const char *path);

typedef enum LockResult { LOCK_TAKEN, LOCK_BUSY, LOCK_UNSUPPORTED } LockResult;

// Locks a range of bytes against POSIX locks and against other SystemFiles, in this process too.
// Unlike a POSIX lock, it is not dropped when another descriptor of the file is closed.
LockResult system_file_lock(SystemFile file, int64_t at, int64_t size, bool exclusive);

// The lease is busy while the file is open anywhere else. While it is held, whoever opens the file
// waits.
LockResult system_file_take_lease(SystemFile file);
void system_file_end_lease(SystemFile file);
