// Makes the automatic backups of an open world while play goes on. Private to this module.
#pragma once

#include <stdatomic.h>

#include "base/jobs.h"
#include "store/store.h"

// All zero is none.
typedef struct BackupThread {
    Job job;
    Store *store;
    JobPool *pool;
    atomic_bool running, cancelled;
    bool ok;
    Error error;
} BackupThread;

void backup_thread_init(BackupThread *backups, Store *store);
void backup_thread_free(BackupThread *backups);

// As store_back_up, unless one is under way.
void backup_thread_start(BackupThread *backups);

// False if one has ended in failure.
bool backup_thread_collect(BackupThread *backups, Error *error);

// Cancels all backups, and waits until the one under way has cleared up. Any thread may call this.
void backup_thread_cancel(BackupThread *backups);
