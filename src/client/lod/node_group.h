// Eight far views that are made together, from one sample of the generator and the digests of the
// edits in it. Private to this module.
#pragma once

#include "client/lod/edit_digests.h"
#include "client/view.h"

enum { GROUP_SIZE = 8 };

typedef struct LodNode {
    FarView view;
    bool vacant; // it is all air or all rock, so it needs no sample
    bool edited; // a chunk in it or in its border is
    bool stale;  // an edit has changed it
    bool split;  // finer views are shown in its place
} LodNode;

typedef struct NodeGroup {
    int level;
    Cell place; // of its sample, which is also that of the view a level up that it stands in for
    LodNode nodes[GROUP_SIZE]; // by x + 2 y + 4 z
    bool built;
    struct GroupJob *job;
    uint64_t kept, shown; // the passes of its tree that last had a use for it, and showed it
} NodeGroup;

static inline Cell group_octant(int node) { return cell_at(node & 1, node >> 1 & 1, node >> 2); }

// Makes the groups of all bodies.
typedef struct LodMesher {
    FarAppearances *appearances;
    struct LodScratch *scratches; // working memory for each thread of the pool
    int scratch_count;
    int jobs;
    uint64_t last_version;
} LodMesher;

void lod_mesher_init(LodMesher *mesher, const Content *content, const AppearanceTable *appearances,
                     int threads);

// The pool must have no job of it.
void lod_mesher_free(LodMesher *mesher);

// Starts building the nodes that are not vacant. The group must have no job.
void lod_mesher_start(LodMesher *mesher, NodeGroup *group, const EditDigests *digests);

// A job that it has is disowned.
void node_group_destroy(NodeGroup *group);
