#include "world/ledger.h"

struct LedgerEntry {
    Cell place;
    Digest *digest; // NULL until it is made, and for an unreadable chunk
    bool outdated, busy;
};

typedef struct DigestJob {
    WorldJob base;
    Ledger *ledger;
    LedgerEntry *entry;
    Cell place;
    Chunk *live; // NULL if the chunk is only in the world file
    Digest *digest;
} DigestJob;

void ledger_free(Ledger *ledger) {
    MAP_EACH (LedgerEntry, entry, &ledger->entries) {
        digest_release(entry->digest);
        free(entry);
    }
    map_free(&ledger->entries);
    ARRAY_FREE(ledger->outdated);
    ARRAY_FREE(ledger->renewed);
}

bool ledger_note(Ledger *ledger, Cell place) {
    LedgerEntry *entry = map_get(&ledger->entries, cell_key(place));
    bool first = entry == NULL;
    if (first) {
        entry = NEW(LedgerEntry);
        entry->place = place;
        map_put(&ledger->entries, cell_key(place), entry);
    }
    if (!entry->outdated) ARRAY_PUSH(ledger->outdated, entry);
    entry->outdated = true;
    return first;
}

static void run(Job *base, int worker) {
    (void)worker;
    DigestJob *job = (DigestJob *)base;
    const Loader *loader = job->ledger->loader;
    Error unread; // the player is told when they come near
    Chunk *stored = job->live == NULL ? loader_read_stored(loader, job->place, &unread) : NULL;
    if (job->live == NULL && stored == NULL) return;
    Chunk *generated = generator_make_chunk(loader->generator, job->place);
    job->digest = digest_create(loader->volume->content, job->ledger->looks, job->place,
                                stored != NULL ? stored : job->live, generated);
    chunk_release(generated);
    chunk_release(stored);
}

static void finish(WorldJob *base) {
    DigestJob *job = (DigestJob *)base;
    Ledger *ledger = job->ledger;
    digest_release(job->entry->digest);
    job->entry->digest = job->digest;
    job->entry->busy = false;
    ARRAY_PUSH(ledger->renewed, job->place);
    if (--ledger->jobs == 0 && ledger->loader->volume->residents.count == 0)
        generator_forget(ledger->loader->generator);
    chunk_release(job->live);
    free(job);
}

static void start(Ledger *ledger, LedgerEntry *entry) {
    const Resident *resident = volume_find(ledger->loader->volume, entry->place);
    DigestJob *job = NEW(DigestJob);
    *job = (DigestJob){.base = {.job.run = run, .finish = finish},
                       .ledger = ledger,
                       .entry = entry,
                       .place = entry->place};
    if (resident != NULL && !resident->unreadable) job->live = chunk_retain(resident->chunk);
    entry->busy = true;
    entry->outdated = false;
    ledger->jobs++;
    job_pool_submit(ledger->loader->pool, &job->base.job);
}

int ledger_schedule(Ledger *ledger, Vec3 eye, double clear, int limit) {
    size_t kept = 0;
    int waiting = 0;
    for (size_t i = 0; i < ledger->outdated.count; i++) {
        LedgerEntry *entry = ledger->outdated.items[i];
        bool due = box_distance(chunk_box(entry->place), eye) >= clear;
        if (due && !entry->busy && ledger->jobs < limit) {
            start(ledger, entry);
        } else {
            waiting += due;
            ledger->outdated.items[kept++] = entry;
        }
    }
    ledger->outdated.count = kept;
    return waiting + ledger->jobs;
}

DigestList ledger_gather(const Ledger *ledger, Box places) {
    DigestList digests = {0};
    MAP_EACH (LedgerEntry, entry, &ledger->entries) {
        if (entry->digest != NULL && box_contains(places, entry->place))
            ARRAY_PUSH(digests, digest_retain(entry->digest));
    }
    return digests;
}
