// The level of detail of one body: an octree whose leaves at level 0 are the scene's chunks. A view
// gives way to eight finer ones when the eye is near and all of those are ready, so there is never
// a hole. Private to this module.
#pragma once

#include "client/lod/node_group.h"
#include "client/meshes/scene.h"
#include "space/star_system.h"

// Set `digests`'s own two fields, `body` and `empty`; the rest starts as zero.
typedef struct FarTree {
    EditDigests digests;
    const Body *body;
    bool empty; // the generator makes only air
    Map groups; // by place and level
    uint64_t passes;
    ARRAY(FarView *) shown; // those with quads, nearest first
} FarTree;

typedef struct LodView {
    Vec3 eye;       // in the body's frame
    double view;    // blocks are shown one by one this far
    double horizon; // where the flat world's picture ends
    Scene *scene;   // NULL unless the player is at this body
    int job_limit;  // for digests
} LodView;

// A group that is yet to be built, or built again.
typedef struct LodNeed {
    FarTree *tree;
    NodeGroup *group;
    double distance; // blocks from the eye; 0 for a root, without which there is a hole
    double rank;     // the least is the most urgent
} LodNeed;

typedef ARRAY(LodNeed) LodNeeds;

// The pool must have no job of this tree.
void far_tree_free(FarTree *tree);

// Asks for the digests that are lacking, and returns how many are yet to come.
int far_tree_fetch(FarTree *tree, const LodView *viewer);

// Chooses the views to show, marks the scene's among them, and appends what is lacking. It begins
// with far_tree_fetch, and returns the same.
int far_tree_follow(FarTree *tree, const LodView *viewer, LodNeeds *needs);
