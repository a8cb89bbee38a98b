#include "support/faulty_disk.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"
#include "store/chunk_codec.h"
#include "support/testing.h"

enum { FILES = 3, SECTOR = 512 };

static const char *const ENDINGS[FILES] = {"", "-wal", "-journal"};

// With no bytes it cuts the file at `at`.
typedef struct Write {
    size_t at, size;
    void *bytes;
} Write;

typedef struct File {
    char *path;
    Bytes durable;
    ARRAY(Write) pending;
    bool deleted; // by the last of those
} File;

// The calls that it stands in for are given nothing but the file.
static struct {
    atomic_bool active;
    FaultyDisk disk;
    pthread_mutex_t lock; // for the files
    File files[FILES];
} mounted = {.lock = PTHREAD_MUTEX_INITIALIZER};

// NULL unless it is watched.
static File *file_of(const struct stat *status) {
    for (File *file = mounted.files; file < mounted.files + FILES; file++) {
        struct stat watched;
        if (stat(file->path, &watched) == 0 && watched.st_ino == status->st_ino &&
            watched.st_dev == status->st_dev)
            return file;
    }
    return NULL;
}

static File *open_file(int descriptor) {
    struct stat status;
    return mounted.active && fstat(descriptor, &status) == 0 ? file_of(&status) : NULL;
}

// Sets errno if so.
static bool fails(bool is_sync) {
    FaultyDisk *disk = &mounted.disk;
    if (disk->before != NULL) disk->before(disk->context, is_sync);
    disk->operations++;
    errno = disk->is_gone ? EIO : disk->failure;
    return disk->is_gone ||
           (disk->operations >= disk->fail_from && disk->operations <= disk->fail_to);
}

static void apply(Bytes *image, Write write) {
    while (image->count < write.at + write.size) ARRAY_PUSH(*image, 0);
    if (write.bytes == NULL) image->count = write.at;
    if (write.bytes != NULL && image->items != NULL)
        memcpy(image->items + write.at, write.bytes, write.size);
}

static void settle(File *file) {
    pthread_mutex_lock(&mounted.lock);
    for (size_t i = 0; i < file->pending.count; i++) {
        apply(&file->durable, file->pending.items[i]);
        free(file->pending.items[i].bytes);
    }
    file->pending.count = 0;
    pthread_mutex_unlock(&mounted.lock);
}

static void note(File *file, Write write, bool deleted) {
    pthread_mutex_lock(&mounted.lock);
    ARRAY_PUSH(file->pending, write);
    file->deleted = deleted;
    pthread_mutex_unlock(&mounted.lock);
}

// A write that fails gets half way.
static ssize_t on_write(int descriptor, const void *bytes, size_t size, off_t at) {
    File *file = open_file(descriptor);
    if (file == NULL) return syscall(SYS_pwrite64, descriptor, bytes, size, at);
    bool failed = fails(false);
    int cause = errno;
    if (failed) size /= 2;
    mounted.disk.bytes += size;
    if (size > 0 && !mounted.disk.is_gone) {
        note(file, (Write){at, size, memory_copy(bytes, size)}, false);
        assert_int_equal(syscall(SYS_pwrite64, descriptor, bytes, size, at), size);
    }
    errno = cause;
    return failed ? -1 : (ssize_t)size;
}

static ssize_t on_read(int descriptor, void *bytes, size_t size, off_t at) {
    if (!mounted.active || !mounted.disk.is_gone || open_file(descriptor) == NULL)
        return syscall(SYS_pread64, descriptor, bytes, size, at);
    errno = ENXIO;
    return -1;
}

static int on_truncate(int descriptor, off_t size) {
    File *file = open_file(descriptor);
    if (file != NULL && fails(false)) return -1;
    if (file != NULL) note(file, (Write){.at = size}, false);
    return (int)syscall(SYS_ftruncate, descriptor, size);
}

// A deletion is durable once its folder is synced.
static int on_sync(int descriptor) {
    File *file = open_file(descriptor);
    if (file != NULL && fails(true)) return -1;
    if (file != NULL) settle(file);
    struct stat status;
    bool folder = mounted.active && fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode);
    for (int i = 0; folder && i < FILES; i++) {
        if (mounted.files[i].deleted) settle(&mounted.files[i]);
    }
    return file != NULL ? 0 : (int)syscall(SYS_fdatasync, descriptor);
}

static int on_unlink(const char *path) {
    struct stat status;
    File *file = mounted.active && stat(path, &status) == 0 ? file_of(&status) : NULL;
    if (file != NULL && fails(false)) return -1;
    if (file != NULL) note(file, (Write){0}, true);
    return unlinkat(AT_FDCWD, path, 0);
}

// A program's own definition takes the place of the C library's, in its shared libraries too.
#define REPLACE(name, with)                                                                        \
    extern __typeof__(with) replaced_##name __asm__(#name)                                         \
        __attribute__((alias(#with), visibility("default")))

REPLACE(pwrite, on_write);
REPLACE(pwrite64, on_write);
REPLACE(pread, on_read);
REPLACE(pread64, on_read);
REPLACE(ftruncate, on_truncate);
REPLACE(ftruncate64, on_truncate);
REPLACE(fsync, on_sync);
REPLACE(fdatasync, on_sync);
REPLACE(unlink, on_unlink);

FaultyDisk *faulty_disk_mount(const char *path) {
    char *real = system_real_path(path);
    for (int i = 0; i < FILES; i++) {
        File *file = &mounted.files[i];
        *file = (File){.path = text_format("%s%s", real, ENDINGS[i])};
        file->durable.items =
            (uint8_t *)system_read_file(file->path, 1 << 28, &file->durable.count, &(Error){0});
        file->durable.capacity = file->durable.count;
    }
    free(real);
    mounted.disk = (FaultyDisk){0};
    mounted.active = true;
    return &mounted.disk;
}

void faulty_disk_unmount(void) {
    mounted.active = false;
    for (File *file = mounted.files; file < mounted.files + FILES; file++) {
        settle(file);
        ARRAY_FREE(file->durable);
        ARRAY_FREE(file->pending);
        free(file->path);
    }
}

static void apply_some(Bytes *image, Write write, Random *luck) {
    if (write.bytes == NULL && random_unit(luck) < 0.5) apply(image, write);
    double share = random_unit(luck) < 0.7 ? 1 : 0.5;
    for (size_t done = 0, size = 0; done < write.size; done += size) {
        size = SECTOR - (write.at + done) % SECTOR;
        if (size > write.size - done) size = write.size - done;
        if (random_unit(luck) < share)
            apply(image, (Write){write.at + done, size, (char *)write.bytes + done});
    }
}

void faulty_disk_cut_power(const char *path, Random *luck) {
    for (int i = 0; i < FILES; i++) {
        const File *file = &mounted.files[i];
        Bytes image = {0};
        pthread_mutex_lock(&mounted.lock);
        ARRAY_APPEND(image, file->durable);
        for (size_t n = 0; luck != NULL && n < file->pending.count; n++) {
            if (random_unit(luck) < 0.9) apply_some(&image, file->pending.items[n], luck);
        }
        pthread_mutex_unlock(&mounted.lock);
        char *name = text_format("%s%s", path, ENDINGS[i]);
        remove(name);
        if (image.count > 0) test_write_file(name, image.items, image.count);
        free(name);
        ARRAY_FREE(image);
    }
}
