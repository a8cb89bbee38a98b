// A pool of worker threads. One thread, the owner, submits jobs and takes them back finished;
// whoever submits keeps the queue short, so that what is urgent never waits long.
#pragma once

#include <stdbool.h>

typedef struct Job Job;

// The first member of each kind of job.
struct Job {
    // `worker` picks scratch memory: 0 is the owner, 1 to the thread count are the workers.
    void (*run)(Job *job, int worker);
    Job *next;
};

typedef struct JobPool JobPool;

JobPool *job_pool_create(int threads);

// Every job must have been taken back.
void job_pool_destroy(JobPool *pool);

void job_pool_submit(JobPool *pool, Job *job);

// A finished job, or NULL. With `wait` the owner works too, and NULL means that none is left.
Job *job_pool_take(JobPool *pool, bool wait);

// Jobs submitted and not yet taken back.
int job_pool_outstanding(const JobPool *pool);
