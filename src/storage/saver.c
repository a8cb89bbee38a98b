#include "storage/saver.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "base/system.h"

// Seconds. A change waits for SAVE_DELAY, less twice the time that its save is expected to take,
// and its snapshot is put off for at most SNAPSHOT_DELAY. The saves that are waiting may be
// expected to take BACKLOG_LIMIT in all. What is left of the five seconds allows for a wrong
// estimate.
#define SAVE_DELAY 2.0
#define SNAPSHOT_DELAY 0.5
#define BACKLOG_LIMIT 3.0
#define RETRY_PERIOD 3.0
#define GLANCE_PERIOD 0.05

// Seconds of work: below the first, a save's time is all the disk's delay; above the second, it is
// kept from holding up an earlier one.
#define SLIGHT_WORK 0.1
#define HEAVY_WORK 1.0

// Periodic snapshots are spaced to take at most this share of the time, up to a second apart.
#define SNAPSHOT_SHARE 0.02

enum { QUEUE_LENGTH = 3, MOST_CHANGES_PUT_OFF = 256 };

struct Saver {
    Store *store;
    const Universe *universe;
    Sim *sim;
    Loader *const *loaders;
    pthread_t thread;
    _Atomic double share; // of the save that is under way
    atomic_bool copying;

    pthread_mutex_t lock; // for the rest
    pthread_cond_t called, ended;
    bool lent, closing;

    uint64_t revisions[MAX_BODIES]; // of the volumes, at the last snapshot
    double snapshot_at, snapshot_seconds;
    double changed_at; // of the oldest change that is in no snapshot; INFINITY if there is none
    void *thumbnail;
    size_t thumbnail_size;
    SavedDigests digests; // for the next snapshot

    Snapshot *queue[QUEUE_LENGTH]; // the oldest first
    int queued;
    ARRAY(Snapshot *) saved; // for the owner to collect
    bool writing;            // the first in the queue
    double began_at, retry_at;
    // Tries count from 1. There is no delay until the queue is empty, or the wanted one has failed.
    uint64_t tries, wanted_try, failed_try;
    bool failing;
    Error failure;

    // Measured: the seconds that any save takes, and that each second of expected work does.
    double latency, slowness;
};

static void wait_until(Saver *saver, pthread_cond_t *condition, double seconds) {
    if (isinf(seconds)) {
        pthread_cond_wait(condition, &saver->lock);
    } else {
        struct timespec then = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
        pthread_cond_timedwait(condition, &saver->lock, &then);
    }
}

static double seconds_for(const Saver *saver, const Snapshot *snapshot) {
    return saver->latency + saver->slowness * snapshot_work(snapshot);
}

static double backlog(const Saver *saver) {
    double seconds = isinf(saver->changed_at) ? 0 : saver->latency;
    for (int i = 0; i < saver->queued; i++) {
        double spent = i == 0 && saver->writing ? system_seconds() - saver->began_at : 0;
        seconds += fmax(spent, seconds_for(saver, saver->queue[i]));
    }
    return seconds;
}

static bool is_hurried(const Saver *saver) { return saver->wanted_try > saver->failed_try; }

static double save_is_due_at(const Saver *saver) {
    if (saver->queued == 0) return INFINITY;
    if (is_hurried(saver)) return 0;
    if (saver->failing) return saver->retry_at;
    if (saver->queued > 1) return 0;
    return saver->queue[0]->since + SAVE_DELAY - 2 * seconds_for(saver, saver->queue[0]);
}

static bool joins_last(const Saver *saver, const Snapshot *snapshot) {
    if (saver->queued == (saver->writing ? 1 : 0)) return false;
    double last = saver->slowness * snapshot_work(saver->queue[saver->queued - 1]);
    return saver->queued == QUEUE_LENGTH || saver->failing || last > BACKLOG_LIMIT ||
           last + saver->slowness * snapshot->chunk_work < HEAVY_WORK;
}

static void take_snapshot(Saver *saver) {
    double start = system_thread_seconds();
    Snapshot *snapshot = snapshot_create(saver->universe, sim_snapshot_changes(saver->sim));
    for (int body = 0; body < MAX_BODIES && saver->loaders[body] != NULL; body++) {
        const Volume *volume = saver->loaders[body]->volume;
        if (volume->revision == saver->revisions[body]) continue;
        MAP_EACH (Resident, resident, &volume->residents) {
            if (resident->revision > saver->revisions[body]) snapshot_add(snapshot, body, resident);
        }
        saver->revisions[body] = volume->revision;
    }
    snapshot->thumbnail = saver->thumbnail;
    snapshot->thumbnail_size = saver->thumbnail_size;
    saver->thumbnail = NULL;
    snapshot->digests = saver->digests;
    saver->digests = (SavedDigests){0};
    saver->snapshot_at = system_seconds();
    snapshot->since = fmin(saver->changed_at, saver->snapshot_at);
    saver->changed_at = INFINITY;
    double due_at = save_is_due_at(saver);
    if (joins_last(saver, snapshot)) {
        snapshot_merge(saver->queue[saver->queued - 1], snapshot);
    } else {
        saver->queue[saver->queued++] = snapshot;
    }
    saver->snapshot_seconds = system_thread_seconds() - start;
    if (save_is_due_at(saver) < due_at) pthread_cond_signal(&saver->called);
}

static bool note_share(void *saver, double share) {
    ((Saver *)saver)->share = share;
    return true;
}

static void measure(Saver *saver, double work) {
    double seconds = system_seconds() - saver->began_at;
    saver->latency = work < SLIGHT_WORK ? seconds : fmin(saver->latency, seconds);
    if (work >= SLIGHT_WORK) saver->slowness = fmax((seconds - saver->latency) / work, 1);
}

// The lock is held before and after.
static void write_first(Saver *saver) {
    Snapshot *snapshot = saver->queue[0];
    saver->writing = true;
    saver->began_at = system_seconds();
    saver->tries++;
    saver->share = 0;
    pthread_mutex_unlock(&saver->lock);
    Save save = snapshot_to_save(snapshot, store_path(saver->store) != NULL);
    save.progress = (Progress){.go_on = note_share, .context = saver};
    Error error;
    bool ok = store_commit(saver->store, &save, &error);
    snapshot_free_save(&save);
    pthread_mutex_lock(&saver->lock);
    saver->writing = false;
    saver->failing = !ok;
    if (ok) {
        measure(saver, snapshot_work(snapshot));
        ARRAY_PUSH(saver->saved, snapshot);
        memmove(saver->queue, saver->queue + 1, (size_t)--saver->queued * sizeof(Snapshot *));
        if (saver->queued == 0) saver->wanted_try = 0;
    } else {
        saver->failure = error;
        saver->failed_try = saver->tries;
        saver->retry_at = system_seconds() + RETRY_PERIOD;
    }
    pthread_cond_broadcast(&saver->ended);
}

static void *run(void *context) {
    Saver *saver = context;
    pthread_mutex_lock(&saver->lock);
    while (!saver->closing) {
        double now = system_seconds();
        double snapshot_due_at = saver->changed_at + SNAPSHOT_DELAY;
        if (saver->lent && now >= snapshot_due_at) {
            take_snapshot(saver);
        } else if (now >= save_is_due_at(saver)) {
            write_first(saver);
        } else {
            wait_until(saver, &saver->called,
                       fmin(save_is_due_at(saver), fmax(snapshot_due_at, now + GLANCE_PERIOD)));
        }
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

static void free_saver(Saver *saver) {
    for (int i = 0; i < saver->queued; i++) snapshot_destroy(saver->queue[i]);
    for (size_t i = 0; i < saver->saved.count; i++) snapshot_destroy(saver->saved.items[i]);
    ARRAY_FREE(saver->saved);
    pthread_cond_destroy(&saver->called);
    pthread_cond_destroy(&saver->ended);
    pthread_mutex_destroy(&saver->lock);
    for (size_t i = 0; i < saver->digests.count; i++)
        digest_release(saver->digests.items[i].digest);
    ARRAY_FREE(saver->digests);
    free(saver->thumbnail);
    free(saver);
}

Saver *saver_create(Store *store, const Universe *universe, Sim *sim, Loader *const *loaders,
                    Error *error) {
    Saver *saver = NEW(Saver);
    *saver = (Saver){.store = store,
                     .universe = universe,
                     .sim = sim,
                     .loaders = loaders,
                     .snapshot_at = system_seconds(),
                     .changed_at = INFINITY,
                     .slowness = 1};
    pthread_mutex_init(&saver->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&saver->called, &steady);
    pthread_cond_init(&saver->ended, &steady);
    pthread_condattr_destroy(&steady);
    if (pthread_create(&saver->thread, NULL, run, saver) == 0) return saver;
    free_saver(saver);
    error_set(error, "no_saving_thread|the system grants no thread to save it with");
    return NULL;
}

void saver_destroy(Saver *saver) {
    if (saver == NULL) return;
    pthread_mutex_lock(&saver->lock);
    saver->closing = true;
    pthread_cond_signal(&saver->called);
    pthread_mutex_unlock(&saver->lock);
    pthread_join(saver->thread, NULL);
    free_saver(saver);
}

void saver_set_thumbnail(Saver *saver, void *jpeg, size_t size) {
    pthread_mutex_lock(&saver->lock);
    free(saver->thumbnail);
    saver->thumbnail = jpeg;
    saver->thumbnail_size = size;
    pthread_mutex_unlock(&saver->lock);
}

void saver_keep_digest(Saver *saver, SavedDigest digest) {
    pthread_mutex_lock(&saver->lock);
    ARRAY_PUSH(saver->digests, digest);
    pthread_mutex_unlock(&saver->lock);
}

void saver_note_change(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    uint64_t changes = 0;
    for (int body = 0; body < MAX_BODIES && saver->loaders[body] != NULL; body++)
        changes += saver->loaders[body]->volume->revision - saver->revisions[body];
    if (changes > MOST_CHANGES_PUT_OFF) {
        take_snapshot(saver);
    } else if (isinf(saver->changed_at)) {
        saver->changed_at = system_seconds();
        // With a save on its way, the thread looks again in time.
        if (saver->queued == 0 || saver->failing) pthread_cond_signal(&saver->called);
    }
    pthread_mutex_unlock(&saver->lock);
}

static uint64_t hurry(Saver *saver) {
    pthread_cond_signal(&saver->called);
    return saver->wanted_try = saver->tries + 1;
}

void saver_snapshot(Saver *saver, bool at_once) {
    pthread_mutex_lock(&saver->lock);
    take_snapshot(saver);
    if (at_once) hurry(saver);
    pthread_mutex_unlock(&saver->lock);
}

void saver_catch_up(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    if (!isinf(saver->changed_at)) take_snapshot(saver);
    pthread_mutex_unlock(&saver->lock);
}

void saver_snapshot_every(Saver *saver, double period) {
    pthread_mutex_lock(&saver->lock);
    period = fmax(period, fmin(saver->snapshot_seconds / SNAPSHOT_SHARE, 1));
    if (system_seconds() - saver->snapshot_at >= period) take_snapshot(saver);
    pthread_mutex_unlock(&saver->lock);
}

void saver_lend(Saver *saver, bool lent) {
    pthread_mutex_lock(&saver->lock);
    saver->lent = lent;
    pthread_mutex_unlock(&saver->lock);
}

// The lock is held before and after. The work goes on whatever the answer.
static void report_and_wait(Saver *saver, Progress progress) {
    uint64_t ended = saver->tries - saver->writing;
    pthread_mutex_unlock(&saver->lock);
    progress_report(progress, saver->share, &(Error){0});
    pthread_mutex_lock(&saver->lock);
    if (ended == saver->tries - saver->writing)
        wait_until(saver, &saver->ended, system_seconds() + GLANCE_PERIOD);
}

void saver_wait_for_backlog(Saver *saver, Progress progress) {
    pthread_mutex_lock(&saver->lock);
    while (!saver->failing && backlog(saver) > BACKLOG_LIMIT) {
        if (!isinf(saver->changed_at)) take_snapshot(saver);
        report_and_wait(saver, progress);
    }
    pthread_mutex_unlock(&saver->lock);
}

void saver_flush(Saver *saver, Progress progress) {
    entities_note_moves(&saver->sim->entities);
    pthread_mutex_lock(&saver->lock);
    take_snapshot(saver);
    for (uint64_t wanted = hurry(saver); saver->queued > 0 && saver->failed_try < wanted;)
        report_and_wait(saver, progress);
    pthread_mutex_unlock(&saver->lock);
}

bool saver_collect(Saver *saver, Error *error) {
    pthread_mutex_lock(&saver->lock);
    for (size_t i = 0; i < saver->saved.count; i++) {
        snapshot_note_saved(saver->saved.items[i], saver->loaders);
        snapshot_destroy(saver->saved.items[i]);
    }
    saver->saved.count = 0;
    bool ok = !saver->failing;
    if (!ok) *error = saver->failure;
    pthread_mutex_unlock(&saver->lock);
    return ok;
}

bool saver_save_elsewhere(Saver *saver, const char *path, Progress progress, bool *whole,
                          Error *error) {
    saver->copying = true;
    Snapshot *snapshot = snapshot_create(saver->universe, sim_snapshot_all(saver->sim));
    for (int body = 0; body < MAX_BODIES && saver->loaders[body] != NULL; body++) {
        Loader *loader = saver->loaders[body];
        MAP_EACH (Resident, resident, &loader->volume->residents) {
            if (!resident->unreadable && loader_is_edited(loader, resident->place))
                snapshot_add(snapshot, body, resident);
        }
    }
    Save save = snapshot_to_save(snapshot, true);
    save.progress = progress;
    bool ok = store_commit_elsewhere(saver->store, path, &save, whole, error);
    snapshot_free_save(&save);
    snapshot_destroy(snapshot);
    saver->copying = false;
    return ok;
}

bool saver_is_writing(Saver *saver) {
    pthread_mutex_lock(&saver->lock);
    bool writing = saver->writing || saver->copying;
    pthread_mutex_unlock(&saver->lock);
    return writing;
}

bool saver_shut(Saver *saver, Error *error) {
    pthread_mutex_lock(&saver->lock);
    for (uint64_t wanted = saver->tries + 1; saver->queued > 0 || !isinf(saver->changed_at);) {
        if (saver->failed_try >= wanted) {
            *error = saver->failure;
            pthread_mutex_unlock(&saver->lock);
            return false;
        }
        if (!is_hurried(saver)) hurry(saver);
        wait_until(saver, &saver->ended, system_seconds() + GLANCE_PERIOD);
    }
    return true;
}
