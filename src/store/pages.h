// The pages of a world file, under SQLite: the locked file, and the newer pages that a crash left
// outside their places. Private to this module.
#pragma once

#include <stdatomic.h>

#include "base/map.h"
#include "base/memory.h"
#include "base/system_file.h"

// Places in SQLite's header, which opens page 1.
enum {
    HEADER_PAGE_SIZE_AT = 16,
    HEADER_MODE_AT = 18, // two bytes, each a HEADER_MODE
    HEADER_COUNTER_AT = 24,
    HEADER_PAGE_COUNT_AT = 28,
    HEADER_SIZE = 100
};
enum { HEADER_MODE_PLAIN = 1, HEADER_MODE_LOGGED = 2 };

// A version of a page that lies outside its place.
typedef struct Page {
    uint32_t number; // from 1
    SystemFile file;
    int64_t at;
    uint8_t *mended; // if set, the bytes to use instead; the page owns them
} Page;

// Pages that replace the file's own. All zero is none.
typedef struct Overlay {
    Map pages;
    uint32_t page_count; // of the database that they make
} Overlay;

typedef struct PageFile {
    SystemFile file;
    size_t page_size;
    // Until it is settled, the file is read through the overlays, as a database that has no log.
    bool settled;
    Overlay doublewrite, log; // the second lies over the first
    // The file's doublewrite buffer, which SQLite must neither see nor cut off; all 0 if there is
    // none.
    _Atomic int64_t doublewrite_start;
    int64_t doublewrite_end;
    uint32_t doublewrite_sum; // of its last batch
    int doublewrite_batches;
} PageFile;

static inline uint32_t read_big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static inline MapKey page_key(uint32_t number) { return (MapKey){.x = (int32_t)number}; }

// Replaces an earlier version of the page.
void overlay_put(Overlay *overlay, Page page);

// Lays one over the other, and empties it.
void overlay_move(Overlay *from, Overlay *to);

void overlay_free(Overlay *overlay);

bool page_read(const Page *page, void *bytes, size_t size, size_t offset);

// Locks the file until it is closed: against all other openers if `writable`, and else against
// writers. Close it even after a failure.
bool pages_open(PageFile *pages, const char *path, bool writable, Error *error);
void pages_close(PageFile *pages);

// As system_file_read and system_file_size, for the database. A read stays within one page.
int64_t pages_read(const PageFile *pages, void *bytes, size_t size, int64_t at);
int64_t pages_size(const PageFile *pages);

// Whether the header on the disk says that the file is open, or was at a crash.
bool pages_have_log(const PageFile *pages);

// Always false.
bool pages_fail(Error *error);
