// An SQLite VFS for one world file. All connections share its one descriptor, so their locks and
// the log's index are in memory; other processes are kept out by the lock that pages_open takes.
// Private to this module.
#pragma once

#include "store/database.h"
#include "store/pages.h"

typedef struct Vfs Vfs;

// `pages` must outlive it, and it must outlive its connections.
Vfs *vfs_create(PageFile *pages, const char *path, bool writable);
void vfs_destroy(Vfs *vfs);

// The caller closes the connection, even after a failure.
bool vfs_connect(Vfs *vfs, sqlite3 **database, Error *error);
