#include "base/system_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool system_file_open(SystemFile *file, const char *path, bool writable, Error *error) {
    *file = (SystemFile){0};
    int descriptor = open(path, (writable ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0 && errno == EWOULDBLOCK)
        return FAIL_AS(CAUSE_IN_USE, error, "in_use|it is in use by another program");
    if (descriptor < 0) return error_set_errno(error, errno);
    // If a standard stream is closed, what is printed must not go into this file.
    int kept = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    bool ok = kept >= 0 || error_set_errno(error, errno);
    close(descriptor);
    if (!ok) return false;
    file->descriptor = kept;
    struct stat status;
    if (fstat(kept, &status) == 0 && S_ISREG(status.st_mode)) return true;
    system_file_close(file);
    return FAIL(error, "not_a_file|it is not a file");
}

void system_file_close(SystemFile *file) {
    if (file->descriptor == 0) return;
    // A child of this process would otherwise keep the lock.
    fcntl(file->descriptor, F_OFD_SETLK, &(struct flock){.l_type = F_UNLCK});
    close(file->descriptor);
    *file = (SystemFile){0};
}

int64_t system_file_size(SystemFile file) {
    struct stat status;
    return fstat(file.descriptor, &status) == 0 ? status.st_size : -1;
}

int64_t system_file_read(SystemFile file, void *bytes, size_t size, int64_t at) {
    size_t done = 0;
    while (done < size) {
        ssize_t got = pread(file.descriptor, (char *)bytes + done, size - done, at + (off_t)done);
        if (got == 0) break;
        if (got < 0 && errno != EINTR) return -1;
        if (got > 0) done += (size_t)got;
    }
    memset((char *)bytes + done, 0, size - done);
    return (int64_t)done;
}

bool system_file_write(SystemFile file, const void *bytes, size_t size, int64_t at) {
    for (size_t done = 0; done < size;) {
        ssize_t put =
            pwrite(file.descriptor, (const char *)bytes + done, size - done, at + (off_t)done);
        if (put == 0 || (put < 0 && errno != EINTR)) return false;
        if (put > 0) done += (size_t)put;
    }
    return true;
}

bool system_file_truncate(SystemFile file, int64_t size) {
    return ftruncate(file.descriptor, size) == 0;
}

bool system_file_sync(SystemFile file) { return fdatasync(file.descriptor) == 0; }

bool system_file_is_at(SystemFile file, const char *path) {
    struct stat ours;
    struct stat theirs;
    return fstat(file.descriptor, &ours) == 0 && stat(path, &theirs) == 0 &&
           ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}

static LockResult lock_result(int result) {
    return result == 0 ? LOCK_TAKEN : errno == EAGAIN ? LOCK_BUSY : LOCK_UNSUPPORTED;
}

LockResult system_file_lock(SystemFile file, int64_t at, int64_t size, bool exclusive) {
    struct flock lock = {.l_type = exclusive ? F_WRLCK : F_RDLCK, .l_start = at, .l_len = size};
    return lock_result(fcntl(file.descriptor, F_OFD_SETLK, &lock));
}

LockResult system_file_take_lease(SystemFile file) {
    // The holder is sent a signal when someone waits. The usual one would end the program.
    if (fcntl(file.descriptor, F_SETSIG, SIGURG) != 0) return LOCK_UNSUPPORTED;
    return lock_result(fcntl(file.descriptor, F_SETLEASE, F_WRLCK));
}

void system_file_end_lease(SystemFile file) { fcntl(file.descriptor, F_SETLEASE, F_UNLCK); }
