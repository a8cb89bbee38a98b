#include "support/faulty_disk.h"

#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "store/chunk_codec.h"
#include "store/database.h"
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
} File;

// SQLite gives a file's methods nothing but the file.
static struct {
    FaultyDisk disk;
    sqlite3_vfs vfs, *real;
    File files[FILES];
    struct Methods {
        sqlite3_io_methods ours;
        const sqlite3_io_methods *real;
        File *file;
    } methods[FILES];
} mounted;

static const struct Methods *methods_of(sqlite3_file *handle) {
    return (const struct Methods *)handle->pMethods;
}

static int fate(bool is_sync) {
    FaultyDisk *disk = &mounted.disk;
    if (disk->before != NULL) disk->before(disk->context, is_sync);
    disk->operations++;
    if (disk->is_gone) return SQLITE_IOERR;
    return disk->operations >= disk->fail_from && disk->operations <= disk->fail_to ? disk->failure
                                                                                    : SQLITE_OK;
}

static void apply(Bytes *image, Write write) {
    while (image->count < write.at + write.size) ARRAY_PUSH(*image, 0);
    if (write.bytes == NULL) image->count = write.at;
    if (write.bytes != NULL && image->items != NULL)
        memcpy(image->items + write.at, write.bytes, write.size);
}

static void settle(File *file) {
    for (size_t i = 0; i < file->pending.count; i++) {
        apply(&file->durable, file->pending.items[i]);
        free(file->pending.items[i].bytes);
    }
    file->pending.count = 0;
}

// A write that fails gets half way.
static int on_write(sqlite3_file *handle, const void *bytes, int size, sqlite3_int64 at) {
    int result = fate(false);
    if (result != SQLITE_OK) size /= 2;
    if (size == 0 || mounted.disk.is_gone) return result;
    ARRAY_PUSH(methods_of(handle)->file->pending, (Write){at, size, memory_copy(bytes, size)});
    assert_int_equal(methods_of(handle)->real->xWrite(handle, bytes, size, at), SQLITE_OK);
    return result;
}

static int on_truncate(sqlite3_file *handle, sqlite3_int64 size) {
    int result = fate(false);
    if (result != SQLITE_OK) return result;
    ARRAY_PUSH(methods_of(handle)->file->pending, (Write){.at = size});
    return methods_of(handle)->real->xTruncate(handle, size);
}

static int on_sync(sqlite3_file *handle, int flags) {
    (void)flags;
    int result = fate(true);
    if (result == SQLITE_OK) settle(methods_of(handle)->file);
    return result;
}

static int on_read(sqlite3_file *handle, void *bytes, int size, sqlite3_int64 at) {
    return mounted.disk.is_gone ? SQLITE_IOERR_READ
                                : methods_of(handle)->real->xRead(handle, bytes, size, at);
}

static int index_of(const char *path) {
    for (int i = 0; path != NULL && i < FILES; i++) {
        if (strcmp(path, mounted.files[i].path) == 0) return i;
    }
    return -1;
}

static int on_open(sqlite3_vfs *vfs, const char *path, sqlite3_file *handle, int flags,
                   int *given) {
    (void)vfs;
    int result = mounted.real->xOpen(mounted.real, path, handle, flags, given);
    if (result != SQLITE_OK || index_of(path) < 0) return result;
    struct Methods *methods = &mounted.methods[index_of(path)];
    if (methods->real == NULL) {
        *methods =
            (struct Methods){*handle->pMethods, handle->pMethods, &mounted.files[index_of(path)]};
        methods->ours.xWrite = on_write;
        methods->ours.xTruncate = on_truncate;
        methods->ours.xSync = on_sync;
        methods->ours.xRead = on_read;
    }
    handle->pMethods = &methods->ours;
    return result;
}

static int on_delete(sqlite3_vfs *vfs, const char *path, int syncs_folder) {
    (void)vfs;
    if (index_of(path) >= 0) {
        if (fate(false) != SQLITE_OK) return SQLITE_IOERR_DELETE;
        File *file = &mounted.files[index_of(path)];
        ARRAY_PUSH(file->pending, (Write){0});
        if (syncs_folder) settle(file);
    }
    return mounted.real->xDelete(mounted.real, path, 0);
}

FaultyDisk *faulty_disk_mount(const char *path) {
    memset(&mounted, 0, sizeof mounted);
    char *real = system_real_path(path);
    for (int i = 0; i < FILES; i++) {
        File *file = &mounted.files[i];
        file->path = text_format("%s%s", real, ENDINGS[i]);
        file->durable.items =
            (uint8_t *)system_read_file(file->path, 1 << 28, &file->durable.count, &(Error){0});
        file->durable.capacity = file->durable.count;
    }
    free(real);
    mounted.real = sqlite3_vfs_find(DATABASE_VFS);
    mounted.vfs = *mounted.real;
    mounted.vfs.xOpen = on_open;
    mounted.vfs.xDelete = on_delete;
    sqlite3_vfs_register(&mounted.vfs, false);
    assert_ptr_equal(sqlite3_vfs_find(DATABASE_VFS), &mounted.vfs);
    return &mounted.disk;
}

void faulty_disk_unmount(void) {
    sqlite3_vfs_unregister(&mounted.vfs);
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
        ARRAY_APPEND(image, file->durable);
        for (size_t n = 0; luck != NULL && n < file->pending.count; n++) {
            if (random_unit(luck) < 0.9) apply_some(&image, file->pending.items[n], luck);
        }
        char *name = text_format("%s%s", path, ENDINGS[i]);
        remove(name);
        if (image.count > 0) test_write_file(name, image.items, image.count);
        free(name);
        ARRAY_FREE(image);
    }
}
