// The threads that load, generate and mesh chunks. A server and the clients in its process share
// them, and all of those run on one thread, the owner.
#pragma once

#include "base/jobs.h"

enum { MAX_THREADS = 64 };

// The first member of each kind of task. When its job is back, `finish` runs on the owner and
// frees it.
typedef struct Task Task;
struct Task {
    Job job;
    void (*finish)(Task *task);
};

typedef struct Workers {
    JobPool *pool;
    int threads; // with the owner
    double returned_at;
} Workers;

// With 0 there is a worker for each processor but one.
void workers_init(Workers *workers, int count);
void workers_free(Workers *workers);

void workers_submit(Workers *workers, Task *task);

// How many tasks are enough to last through a slow frame, and whether that many are out.
int workers_limit(const Workers *workers);
bool workers_are_busy(const Workers *workers);

// Finishes one task. With `wait`, false means that none is left.
bool workers_finish(Workers *workers, bool wait);
void workers_finish_all(Workers *workers);

// Has freed memory given back to the system, unless that was done a moment ago. Otherwise the
// process would stay as large as the densest land that it ever held.
void workers_return_memory(Workers *workers);
