#include "client/lod/node_group.h"

typedef struct LodScratch {
    FarMesher *mesher;
    State *sample;
} LodScratch;

typedef struct GroupJob {
    Task base;
    LodMesher *mesher;
    NodeGroup *group; // NULL once disowned; only the client's thread reads it
    const Loader *loader;
    int level;
    Cell place;
    unsigned nodes; // a bit for each that is to be meshed
    DigestList digests;
    FarMesh meshes[GROUP_SIZE];
} GroupJob;

void lod_mesher_init(LodMesher *mesher, const Content *content, const AppearanceTable *appearances,
                     int threads) {
    *mesher = (LodMesher){.appearances = far_appearances_create(content, appearances),
                          .scratches = NEW_ARRAY(LodScratch, (size_t)threads + 1),
                          .scratch_count = threads + 1};
}

void lod_mesher_free(LodMesher *mesher) {
    for (int i = 0; i < mesher->scratch_count; i++) {
        far_mesher_destroy(mesher->scratches[i].mesher);
        free(mesher->scratches[i].sample);
    }
    free(mesher->scratches);
    far_appearances_destroy(mesher->appearances);
}

static void run(Job *base, int worker) {
    GroupJob *job = (GroupJob *)base;
    LodScratch *scratch = &job->mesher->scratches[worker];
    if (scratch->mesher == NULL) {
        *scratch = (LodScratch){far_mesher_create(job->mesher->appearances),
                                NEW_ARRAY(State, SAMPLE_CELLS)};
    }
    const Volume *volume = job->loader->volume;
    generator_sample(job->loader->generator, job->level, job->place, scratch->sample);
    digests_apply(&job->digests, volume->content, &volume->space, job->level, job->place,
                  scratch->sample);
    for (int i = 0; i < GROUP_SIZE; i++) {
        if ((job->nodes >> i & 1) != 0)
            job->meshes[i] = far_mesher_run(scratch->mesher, scratch->sample, group_octant(i));
    }
}

static void finish(Task *base) {
    GroupJob *job = (GroupJob *)base;
    NodeGroup *group = job->group;
    for (int i = 0; i < GROUP_SIZE; i++) {
        FarView *view = group != NULL ? &group->nodes[i].view : NULL;
        free(view != NULL ? view->mesh.quads : job->meshes[i].quads);
        if (view == NULL) continue;
        view->mesh = job->meshes[i];
        view->version = ++job->mesher->last_version;
    }
    if (group != NULL) {
        group->job = NULL;
        group->built = true;
    }
    digest_list_free(&job->digests);
    job->mesher->jobs--;
    free(job);
}

void lod_mesher_start(LodMesher *mesher, NodeGroup *group, const EditDigests *digests) {
    GroupJob *job = NEW(GroupJob);
    *job = (GroupJob){.base = {.job.run = run, .finish = finish},
                      .mesher = mesher,
                      .group = group,
                      .loader = digests->loader,
                      .level = group->level,
                      .place = group->place,
                      .digests =
                          edit_digests_gather(digests, digest_reach(group->level, group->place))};
    for (int i = 0; i < GROUP_SIZE; i++) {
        job->nodes |= (unsigned)!group->nodes[i].vacant << i;
        group->nodes[i].stale = false;
    }
    group->job = job;
    mesher->jobs++;
    workers_submit(digests->loader->workers, &job->base);
}

void node_group_destroy(NodeGroup *group) {
    if (group->job != NULL) group->job->group = NULL;
    for (int i = 0; i < GROUP_SIZE; i++) free(group->nodes[i].view.mesh.quads);
    free(group);
}
