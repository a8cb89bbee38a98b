// Brings each save from the log into the world file, so that a copy of the file alone has it.
// Private to this module, and for the thread that is saving.
#pragma once

#include "store/database.h"
#include "store/pages.h"

// All zero is none.
typedef struct Checkpointer {
    PageFile *pages;
    sqlite3 *writer;
    SystemFile log;
    int frames;      // that are committed to the log
    int recorded;    // those of them that are in the doublewrite buffer
    bool spent;      // all of them are in their places
    double given_up; // when to stop waiting for other programs to close the file, or 0
} Checkpointer;

// For a connection that has just begun a log.
bool checkpointer_open(Checkpointer *checkpointer, PageFile *pages, sqlite3 *writer, Error *error);
void checkpointer_close(Checkpointer *checkpointer);

// To be called before each save. Empties the log if the file has all of it.
bool checkpointer_prepare(Checkpointer *checkpointer, Error *error);

// Returns once the file alone has all that is committed. While another program has the file open,
// as to copy it, the pages stay in the doublewrite buffer and nothing is overwritten; `patience` is
// the seconds to wait for it.
bool checkpointer_run(Checkpointer *checkpointer, double patience, Error *error);

// Whether the file can do without its log and has no doublewrite buffer.
bool checkpointer_is_done(const Checkpointer *checkpointer);
