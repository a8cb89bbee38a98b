// Reads SQLite's write-ahead log. SQLite itself stops at the first bad frame without a word; this
// tells damage from a save that a crash cut short, and gets past it where that is safe. Private to
// this module.
#pragma once

#include "store/pages.h"

typedef struct WalContents {
    Overlay pages; // as of the last save that is whole
    bool damaged;
    bool loses_saves; // the damage may have cost a later one
    // The change counters in its first and last version of page 1, if it has one.
    bool has_counters;
    uint32_t first_counter, last_counter;
} WalContents;

// Of a log that a crash left. A damaged page may be mended from its copy in `pages`.
bool wal_recover(SystemFile log, const PageFile *pages, WalContents *contents, Error *error);

// Adds the pages in a range of frames, counted from 0, that this program has just committed.
bool wal_list_frames(SystemFile log, size_t page_size, int first, int end, Overlay *overlay,
                     Error *error);
