#include "base/jobs.h"

#include <assert.h>
#include <pthread.h>

#include "base/memory.h"

typedef struct Queue {
    Job *first, *last;
} Queue;

typedef struct Worker {
    JobPool *pool;
    pthread_t thread;
    int number;
} Worker;

struct JobPool {
    pthread_mutex_t lock;
    pthread_cond_t submitted, finished;
    Queue waiting, done;
    bool stopping;
    int outstanding; // the owner's alone
    int worker_count;
    Worker *workers;
};

static void queue_push(Queue *queue, Job *job) {
    job->next = NULL;
    *(queue->first != NULL ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static Job *queue_pop(Queue *queue) {
    Job *job = queue->first;
    if (job != NULL) queue->first = job->next;
    return job;
}

// Runs one waiting job, if there is one. The lock is held before and after.
static bool run_one(JobPool *pool, int worker) {
    Job *job = queue_pop(&pool->waiting);
    if (job == NULL) return false;
    pthread_mutex_unlock(&pool->lock);
    job->run(job, worker);
    pthread_mutex_lock(&pool->lock);
    queue_push(&pool->done, job);
    pthread_cond_signal(&pool->finished);
    return true;
}

static void *work(void *argument) {
    Worker *worker = argument;
    JobPool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!run_one(pool, worker->number)) pthread_cond_wait(&pool->submitted, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

JobPool *job_pool_create(int threads) {
    JobPool *pool = NEW(JobPool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->submitted, NULL);
    pthread_cond_init(&pool->finished, NULL);
    pool->workers = NEW_ARRAY(Worker, (size_t)threads);
    // If the system grants fewer threads than asked for, the pool works with those.
    for (; pool->worker_count < threads; pool->worker_count++) {
        Worker *worker = &pool->workers[pool->worker_count];
        *worker = (Worker){.pool = pool, .number = pool->worker_count + 1};
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) break;
    }
    return pool;
}

void job_pool_destroy(JobPool *pool) {
    assert(pool->outstanding == 0);
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->submitted);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->worker_count; i++) pthread_join(pool->workers[i].thread, NULL);
    pthread_cond_destroy(&pool->submitted);
    pthread_cond_destroy(&pool->finished);
    pthread_mutex_destroy(&pool->lock);
    free(pool->workers);
    free(pool);
}

void job_pool_submit(JobPool *pool, Job *job) {
    pool->outstanding++;
    pthread_mutex_lock(&pool->lock);
    queue_push(&pool->waiting, job);
    pthread_cond_signal(&pool->submitted);
    pthread_mutex_unlock(&pool->lock);
}

Job *job_pool_take(JobPool *pool, bool wait) {
    if (pool->outstanding == 0) return NULL;
    pthread_mutex_lock(&pool->lock);
    if (pool->worker_count == 0 && pool->done.first == NULL) run_one(pool, 0);
    while (wait && pool->done.first == NULL) {
        if (!run_one(pool, 0)) pthread_cond_wait(&pool->finished, &pool->lock);
    }
    Job *job = queue_pop(&pool->done);
    pthread_mutex_unlock(&pool->lock);
    pool->outstanding -= job != NULL;
    return job;
}

int job_pool_outstanding(const JobPool *pool) { return pool->outstanding; }
