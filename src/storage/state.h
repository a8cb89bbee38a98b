// What a Storage is made of. Private to this module.
#pragma once

#include "storage/backup_thread.h"
#include "storage/loading.h"
#include "storage/saver.h"

struct Storage {
    Store *store;
    const Universe *universe;
    Loader *const *loaders;
    Saver *saver;
    bool saves_soon, save_failed;
    Error save_failure; // or, in a read-only world, the notice of that
    BackupThread backups;
    double backup_at; // when to ask whether one is due
    ARRAY(Notice) notices;
};
