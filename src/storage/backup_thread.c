#include "storage/backup_thread.h"

#include "base/system.h"

static bool is_wanted(void *backups, double share) {
    (void)share;
    return !((BackupThread *)backups)->cancelled;
}

static void run(Job *job, int worker) {
    (void)worker;
    BackupThread *backups = (BackupThread *)job;
    backups->running = true;
    backups->ok = backups->cancelled ||
                  store_back_up(backups->store, (Progress){.go_on = is_wanted, .context = backups},
                                &backups->error);
    backups->running = false;
}

void backup_thread_init(BackupThread *backups, Store *store) {
    *backups = (BackupThread){.job.run = run, .store = store, .pool = job_pool_create(1)};
}

void backup_thread_free(BackupThread *backups) {
    if (backups->pool == NULL) return;
    backups->cancelled = true;
    job_pool_take(backups->pool, true);
    job_pool_destroy(backups->pool);
}

void backup_thread_start(BackupThread *backups) {
    if (job_pool_outstanding(backups->pool) == 0) job_pool_submit(backups->pool, &backups->job);
}

bool backup_thread_collect(BackupThread *backups, Error *error) {
    bool ok = job_pool_take(backups->pool, false) == NULL || backups->ok;
    if (!ok) *error = backups->error;
    return ok;
}

void backup_thread_cancel(BackupThread *backups) {
    backups->cancelled = true;
    while (backups->running) system_sleep(0.01);
}
