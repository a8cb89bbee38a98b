#include "world/family.h"

typedef struct FoundryBench {
    FarMesher *mesher;
    State *sample;
} FoundryBench;

typedef struct FamilyJob {
    WorldJob base;
    Foundry *foundry;
    Family *family; // NULL once disowned; only the world's thread reads it
    const Loader *loader;
    int level;
    Cell place;
    unsigned members; // a bit for each that is to be meshed
    DigestList digests;
    FarMesh meshes[FAMILY_SIZE];
} FamilyJob;

void foundry_init(Foundry *foundry, const Content *content, const LookTable *looks, int threads) {
    *foundry = (Foundry){.looks = far_looks_create(content, looks),
                         .benches = NEW_ARRAY(FoundryBench, (size_t)threads + 1),
                         .bench_count = threads + 1};
}

void foundry_free(Foundry *foundry) {
    for (int i = 0; i < foundry->bench_count; i++) {
        far_mesher_destroy(foundry->benches[i].mesher);
        free(foundry->benches[i].sample);
    }
    free(foundry->benches);
    far_looks_destroy(foundry->looks);
}

static void run(Job *base, int worker) {
    FamilyJob *job = (FamilyJob *)base;
    FoundryBench *bench = &job->foundry->benches[worker];
    if (bench->mesher == NULL) {
        *bench =
            (FoundryBench){far_mesher_create(job->foundry->looks), NEW_ARRAY(State, SAMPLE_CELLS)};
    }
    const Volume *volume = job->loader->volume;
    generator_sample(job->loader->generator, job->level, job->place, bench->sample);
    digests_apply(&job->digests, volume->content, &volume->space, job->level, job->place,
                  bench->sample);
    for (int i = 0; i < FAMILY_SIZE; i++) {
        if ((job->members >> i & 1) != 0)
            job->meshes[i] = far_mesher_run(bench->mesher, bench->sample, family_octant(i));
    }
}

static void finish(WorldJob *base) {
    FamilyJob *job = (FamilyJob *)base;
    Family *family = job->family;
    for (int i = 0; i < FAMILY_SIZE; i++) {
        FarView *view = family != NULL ? &family->members[i].view : NULL;
        free(view != NULL ? view->mesh.quads : job->meshes[i].quads);
        if (view == NULL) continue;
        view->mesh = job->meshes[i];
        view->version = ++job->foundry->last_version;
    }
    if (family != NULL) {
        family->job = NULL;
        family->built = true;
    }
    for (size_t i = 0; i < job->digests.count; i++) digest_release(job->digests.items[i]);
    ARRAY_FREE(job->digests);
    job->foundry->jobs--;
    free(job);
}

void foundry_start(Foundry *foundry, Family *family, const Ledger *ledger) {
    FamilyJob *job = NEW(FamilyJob);
    *job =
        (FamilyJob){.base = {.job.run = run, .finish = finish},
                    .foundry = foundry,
                    .family = family,
                    .loader = ledger->loader,
                    .level = family->level,
                    .place = family->place,
                    .digests = ledger_gather(ledger, digest_reach(family->level, family->place))};
    for (int i = 0; i < FAMILY_SIZE; i++) {
        job->members |= (unsigned)!family->members[i].vacant << i;
        family->members[i].stale = false;
    }
    family->job = job;
    foundry->jobs++;
    job_pool_submit(ledger->loader->pool, &job->base.job);
}

void family_destroy(Family *family) {
    if (family->job != NULL) family->job->family = NULL;
    for (int i = 0; i < FAMILY_SIZE; i++) free(family->members[i].view.mesh.quads);
    free(family);
}
