#include "store/vfs.h"

#include <pthread.h>
#include <stdio.h>

#include "base/text.h"

enum { SECTOR_SIZE = 4096 };

typedef struct Handle Handle;

struct Vfs {
    sqlite3_vfs methods;
    sqlite3_vfs *base; // for logs, journals and temporary files
    char name[32];
    char *path;
    PageFile *pages;
    bool writable;

    pthread_mutex_t mutex; // for the rest
    int readers;           // handles that hold SQLITE_LOCK_SHARED or more
    Handle *writer;        // the one that holds more
    ARRAY(void *) regions; // of the log's index
    int index_users;
    int index_locks[SQLITE_SHM_NLOCK]; // how many share each, or -1 while one has it alone
};

// The world file as one connection has it.
struct Handle {
    sqlite3_file file;
    Vfs *vfs;
    int lock;
    bool uses_index;
    int index_locks[SQLITE_SHM_NLOCK]; // its own part of each: 1, 0 or -1
};

static PageFile *pages_of(sqlite3_file *file) { return ((Handle *)file)->vfs->pages; }

static int on_read(sqlite3_file *file, void *bytes, int size, sqlite3_int64 at) {
    int64_t count = pages_read(pages_of(file), bytes, (size_t)size, at);
    return count == size ? SQLITE_OK : count < 0 ? SQLITE_IOERR_READ : SQLITE_IOERR_SHORT_READ;
}

static int on_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 at) {
    return system_file_write(pages_of(file)->file, bytes, (size_t)size, at) ? SQLITE_OK
                                                                            : SQLITE_IOERR_WRITE;
}

// A checkpoint cuts the file to size before it syncs, which is too early for the doublewrite buffer
// to go.
static int on_truncate(sqlite3_file *file, sqlite3_int64 size) {
    PageFile *pages = pages_of(file);
    return pages->doublewrite_start != 0 || system_file_truncate(pages->file, size)
               ? SQLITE_OK
               : SQLITE_IOERR_TRUNCATE;
}

// The pages are in place by now, so a copy need not wait for the disk. See doublewrite_remove for
// why it must if there are several records.
static int on_sync(sqlite3_file *file, int flags) {
    (void)flags;
    PageFile *pages = pages_of(file);
    if (pages->doublewrite_batches == 1) system_file_end_lease(pages->file);
    return system_file_sync(pages->file) ? SQLITE_OK : SQLITE_IOERR_FSYNC;
}

static int on_size(sqlite3_file *file, sqlite3_int64 *size) {
    *size = pages_size(pages_of(file));
    return *size >= 0 ? SQLITE_OK : SQLITE_IOERR_FSTAT;
}

static bool raise_lock(Handle *handle, int lock) {
    Vfs *vfs = handle->vfs;
    if (lock == SQLITE_LOCK_SHARED) {
        if (vfs->writer != NULL && vfs->writer->lock >= SQLITE_LOCK_PENDING) return false;
        vfs->readers++;
    } else {
        if (vfs->writer != NULL && vfs->writer != handle) return false;
        vfs->writer = handle;
    }
    bool must_wait = lock == SQLITE_LOCK_EXCLUSIVE && vfs->readers > 1;
    handle->lock = must_wait ? SQLITE_LOCK_PENDING : lock;
    return !must_wait;
}

static int on_lock(sqlite3_file *file, int lock) {
    Handle *handle = (Handle *)file;
    pthread_mutex_lock(&handle->vfs->mutex);
    bool ok = handle->lock >= lock || raise_lock(handle, lock);
    pthread_mutex_unlock(&handle->vfs->mutex);
    return ok ? SQLITE_OK : SQLITE_BUSY;
}

static int on_unlock(sqlite3_file *file, int lock) {
    Handle *handle = (Handle *)file;
    Vfs *vfs = handle->vfs;
    pthread_mutex_lock(&vfs->mutex);
    if (handle->lock > lock) {
        if (vfs->writer == handle) vfs->writer = NULL;
        vfs->readers -= lock == SQLITE_LOCK_NONE;
        handle->lock = lock;
    }
    pthread_mutex_unlock(&vfs->mutex);
    return SQLITE_OK;
}

static int on_check_reserved(sqlite3_file *file, int *reserved) {
    Vfs *vfs = ((Handle *)file)->vfs;
    pthread_mutex_lock(&vfs->mutex);
    *reserved = vfs->writer != NULL;
    pthread_mutex_unlock(&vfs->mutex);
    return SQLITE_OK;
}

static int on_close(sqlite3_file *file) { return on_unlock(file, SQLITE_LOCK_NONE); }

static int on_control(sqlite3_file *file, int request, void *argument) {
    (void)file, (void)request, (void)argument;
    return SQLITE_NOTFOUND;
}

static int on_sector_size(sqlite3_file *file) {
    (void)file;
    return SECTOR_SIZE;
}

static int on_characteristics(sqlite3_file *file) {
    (void)file;
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int on_index_map(sqlite3_file *file, int region, int size, int extend,
                        void volatile **memory) {
    Handle *handle = (Handle *)file;
    Vfs *vfs = handle->vfs;
    pthread_mutex_lock(&vfs->mutex);
    vfs->index_users += !handle->uses_index;
    handle->uses_index = true;
    while (extend && vfs->regions.count <= (size_t)region)
        ARRAY_PUSH(vfs->regions, memory_zeroed(1, (size_t)size));
    *memory = (size_t)region < vfs->regions.count ? vfs->regions.items[region] : NULL;
    pthread_mutex_unlock(&vfs->mutex);
    return SQLITE_OK;
}

static int on_index_lock(sqlite3_file *file, int first, int count, int flags) {
    Handle *handle = (Handle *)file;
    Vfs *vfs = handle->vfs;
    int wanted = flags & SQLITE_SHM_UNLOCK ? 0 : flags & SQLITE_SHM_SHARED ? 1 : -1;
    bool ok = true;
    pthread_mutex_lock(&vfs->mutex);
    for (int i = first; i < first + count; i++) {
        int others = vfs->index_locks[i] - handle->index_locks[i];
        ok &= wanted == 0 || others == 0 || (wanted > 0 && others > 0);
    }
    for (int i = first; ok && i < first + count; i++) {
        vfs->index_locks[i] += wanted - handle->index_locks[i];
        handle->index_locks[i] = wanted;
    }
    pthread_mutex_unlock(&vfs->mutex);
    return ok ? SQLITE_OK : SQLITE_BUSY;
}

static void on_index_barrier(sqlite3_file *file) {
    Vfs *vfs = ((Handle *)file)->vfs;
    pthread_mutex_lock(&vfs->mutex);
    pthread_mutex_unlock(&vfs->mutex);
}

static int on_index_unmap(sqlite3_file *file, int deletes) {
    (void)deletes;
    Handle *handle = (Handle *)file;
    Vfs *vfs = handle->vfs;
    on_index_lock(file, 0, SQLITE_SHM_NLOCK, SQLITE_SHM_UNLOCK);
    pthread_mutex_lock(&vfs->mutex);
    vfs->index_users -= handle->uses_index;
    handle->uses_index = false;
    while (vfs->index_users == 0 && vfs->regions.count > 0)
        free(vfs->regions.items[--vfs->regions.count]);
    pthread_mutex_unlock(&vfs->mutex);
    return SQLITE_OK;
}

static const sqlite3_io_methods FILE_METHODS = {.iVersion = 2,
                                                .xClose = on_close,
                                                .xRead = on_read,
                                                .xWrite = on_write,
                                                .xTruncate = on_truncate,
                                                .xSync = on_sync,
                                                .xFileSize = on_size,
                                                .xLock = on_lock,
                                                .xUnlock = on_unlock,
                                                .xCheckReservedLock = on_check_reserved,
                                                .xFileControl = on_control,
                                                .xSectorSize = on_sector_size,
                                                .xDeviceCharacteristics = on_characteristics,
                                                .xShmMap = on_index_map,
                                                .xShmLock = on_index_lock,
                                                .xShmBarrier = on_index_barrier,
                                                .xShmUnmap = on_index_unmap};

static int on_open(sqlite3_vfs *methods, const char *path, sqlite3_file *file, int flags,
                   int *given) {
    Vfs *vfs = (Vfs *)methods;
    if ((flags & SQLITE_OPEN_MAIN_DB) == 0)
        return vfs->base->xOpen(vfs->base, path, file, flags, given);
    *(Handle *)file = (Handle){.file.pMethods = &FILE_METHODS, .vfs = vfs};
    if (given != NULL) *given = flags;
    return SQLITE_OK;
}

// SQLite would replay any log that it found.
static int on_access(sqlite3_vfs *methods, const char *path, int flags, int *result) {
    Vfs *vfs = (Vfs *)methods;
    *result = 0;
    return !vfs->pages->settled && text_ends_with(path, LOG_ENDING)
               ? SQLITE_OK
               : vfs->base->xAccess(vfs->base, path, flags, result);
}

Vfs *vfs_create(PageFile *pages, const char *path, bool writable) {
    Vfs *vfs = NEW(Vfs);
    sqlite3_vfs *base = sqlite3_vfs_find(DATABASE_VFS);
    *vfs = (Vfs){.methods = *base,
                 .base = base,
                 .path = memory_copy_text(path),
                 .pages = pages,
                 .writable = writable};
    pthread_mutex_init(&vfs->mutex, NULL);
    snprintf(vfs->name, sizeof vfs->name, "sixfold-%zx", (size_t)vfs);
    vfs->methods.zName = vfs->name;
    if (vfs->methods.szOsFile < (int)sizeof(Handle)) vfs->methods.szOsFile = sizeof(Handle);
    vfs->methods.xOpen = on_open;
    vfs->methods.xAccess = on_access;
    sqlite3_vfs_register(&vfs->methods, false);
    return vfs;
}

void vfs_destroy(Vfs *vfs) {
    if (vfs == NULL) return;
    sqlite3_vfs_unregister(&vfs->methods);
    pthread_mutex_destroy(&vfs->mutex);
    ARRAY_FREE(vfs->regions);
    free(vfs->path);
    free(vfs);
}

bool vfs_connect(Vfs *vfs, sqlite3 **database, Error *error) {
    int flags = vfs->writable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    if (!database_open_through(vfs->name, vfs->path, flags, database, error)) return false;
    // Only a checkpoint that has written the doublewrite buffer may overwrite pages.
    sqlite3_db_config(*database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_wal_autocheckpoint(*database, 0);
    return true;
}
