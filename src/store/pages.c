#include "store/pages.h"

#include "base/system.h"

// The bytes that SQLite locks, so that any other program that uses it is kept out too.
enum { LOCK_AT = 0x40000002, LOCK_SIZE = 510 };

// A program that is only glancing at the file is waited for: this often, for so many seconds each.
enum { LOCK_TRIES = 20 };
#define LOCK_PAUSE 0.01

enum { USUAL_PAGE_SIZE = 4096, SMALLEST_PAGE_SIZE = 512 };

void overlay_put(Overlay *overlay, Page page) {
    Page *old = map_get(&overlay->pages, page_key(page.number));
    if (old != NULL) {
        free(old->mended);
        *old = page;
    } else {
        map_put(&overlay->pages, page_key(page.number), memory_copy(&page, sizeof page));
    }
}

void overlay_free(Overlay *overlay) {
    MAP_EACH (Page, page, &overlay->pages) {
        free(page->mended);
        free(page);
    }
    map_free(&overlay->pages);
    *overlay = (Overlay){0};
}

void overlay_move(Overlay *from, Overlay *to) {
    MAP_EACH (Page, page, &from->pages) {
        overlay_put(to, *page);
        page->mended = NULL;
    }
    if (from->page_count != 0) to->page_count = from->page_count;
    overlay_free(from);
}

bool page_read(const Page *page, void *bytes, size_t size, size_t offset) {
    if (page->mended == NULL)
        return system_file_read(page->file, bytes, size, page->at + (int64_t)offset) ==
               (int64_t)size;
    memcpy(bytes, page->mended + offset, size);
    return true;
}

bool pages_fail(Error *error) {
    return FAIL_AS(CAUSE_DISK, error, "disk_failing|the disk is full or failing");
}

static bool open_locked(SystemFile *file, const char *path, bool writable, Error *error) {
    if (!system_file_open(file, path, writable, error)) return false;
    LockResult result = system_file_lock(*file, LOCK_AT, LOCK_SIZE, writable);
    if (result == LOCK_TAKEN || (result == LOCK_UNSUPPORTED && !writable)) return true;
    system_file_close(file);
    return result == LOCK_BUSY
               ? FAIL_AS(CAUSE_IN_USE, error, "in_use|it is in use by another program")
               : FAIL(error, "cannot_lock|its file system cannot lock files");
}

bool pages_open(PageFile *pages, const char *path, bool writable, Error *error) {
    for (int tries = 1; !open_locked(&pages->file, path, writable, error); tries++) {
        if (error->cause != CAUSE_IN_USE || tries == LOCK_TRIES) return false;
        system_sleep(LOCK_PAUSE);
    }
    uint8_t field[2];
    if (system_file_read(pages->file, field, sizeof field, HEADER_PAGE_SIZE_AT) < 0)
        return pages_fail(error);
    size_t size = (size_t)field[0] << 8 | (size_t)field[1] << 16;
    bool valid = size >= SMALLEST_PAGE_SIZE && size <= 1 << 16 && (size & (size - 1)) == 0;
    pages->page_size = valid ? size : USUAL_PAGE_SIZE;
    return true;
}

void pages_close(PageFile *pages) {
    overlay_free(&pages->doublewrite);
    overlay_free(&pages->log);
    system_file_close(&pages->file);
}

int64_t pages_read(const PageFile *pages, void *bytes, size_t size, int64_t at) {
    if (pages->settled) return system_file_read(pages->file, bytes, size, at);
    MapKey key = page_key((uint32_t)((size_t)at / pages->page_size + 1));
    size_t offset = (size_t)at % pages->page_size;
    const Page *page = map_get(&pages->log.pages, key);
    if (page == NULL) page = map_get(&pages->doublewrite.pages, key);
    int64_t count = page == NULL ? system_file_read(pages->file, bytes, size, at)
                    : offset + size <= pages->page_size && page_read(page, bytes, size, offset)
                        ? (int64_t)size
                        : -1;
    for (int64_t i = HEADER_MODE_AT - at; i >= 0 && i < HEADER_MODE_AT + 2 - at && i < count; i++) {
        uint8_t *mode = (uint8_t *)bytes + i;
        if (*mode == HEADER_MODE_LOGGED) *mode = HEADER_MODE_PLAIN;
    }
    return count;
}

int64_t pages_size(const PageFile *pages) {
    const Overlay *top = pages->log.page_count != 0 ? &pages->log : &pages->doublewrite;
    if (!pages->settled && top->page_count != 0)
        return (int64_t)(top->page_count * pages->page_size);
    int64_t start = pages->doublewrite_start;
    return start != 0 ? start : system_file_size(pages->file);
}

bool pages_have_log(const PageFile *pages) {
    uint8_t mode = 0;
    system_file_read(pages->file, &mode, 1, HEADER_MODE_AT);
    return mode != HEADER_MODE_PLAIN;
}
