#include "chunks/workers.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/system.h"

// Seconds.
#define RETURN_PERIOD 0.5

enum { TASKS_PER_THREAD = 48 };

void workers_init(Workers *workers, int count) {
    if (count == 0) count = clamp_int(system_processor_count() - 1, 1, 8);
    *workers = (Workers){.pool = job_pool_create(count), .threads = count + 1};
}

void workers_free(Workers *workers) {
    workers_finish_all(workers);
    job_pool_destroy(workers->pool);
}

void workers_submit(Workers *workers, Task *task) { job_pool_submit(workers->pool, &task->job); }

int workers_limit(const Workers *workers) { return TASKS_PER_THREAD * workers->threads; }

bool workers_are_busy(const Workers *workers) {
    return job_pool_outstanding(workers->pool) >= workers_limit(workers);
}

bool workers_finish(Workers *workers, bool wait) {
    Task *task = (Task *)job_pool_take(workers->pool, wait);
    if (task != NULL) task->finish(task);
    return task != NULL;
}

void workers_finish_all(Workers *workers) {
    while (workers_finish(workers, true)) {}
}

static void return_memory(Job *job, int worker) {
    (void)job, (void)worker;
    system_return_memory();
}

static void free_task(Task *task) { free(task); }

void workers_return_memory(Workers *workers) {
    if (system_seconds() - workers->returned_at < RETURN_PERIOD) return;
    workers->returned_at = system_seconds();
    Task *task = NEW(Task);
    *task = (Task){.job.run = return_memory, .finish = free_task};
    workers_submit(workers, task);
}
