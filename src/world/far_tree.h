// The level of detail of one body: an octree whose leaves at level 0 are the scene's chunks. A view
// gives way to eight finer ones when the eye is near and all of those are ready, so there is never
// a hole. Private to this module.
#pragma once

#include "space/star_system.h"
#include "world/family.h"
#include "world/scene.h"

// Set `ledger`'s own two fields, `body` and `empty`; the rest starts as zero.
typedef struct FarTree {
    Ledger ledger;
    const Body *body;
    bool empty;   // the generator makes only air
    Map families; // by place and level
    Map edited;   // the same, of the views that have an edit in or beside them
    uint64_t passes;
    ARRAY(FarView *) shown; // those with quads, nearest first
} FarTree;

typedef struct Outlook {
    Vec3 eye;       // in the body's frame
    double view;    // blocks are shown one by one this far
    double horizon; // where the flat world's picture ends
    Scene *scene;   // NULL unless the player is at this body
    int job_limit;  // for digests
} Outlook;

// A family that is yet to be built, or built again.
typedef struct Need {
    FarTree *tree;
    Family *family;
    double distance; // blocks from the eye; 0 for a root, without which there is a hole
    double rank;     // the least is the most urgent
} Need;

typedef ARRAY(Need) Needs;

// The pool must have no job of this tree.
void far_tree_free(FarTree *tree);

// Says that the chunk at a place is edited, or has been again.
void far_tree_note_edit(FarTree *tree, Cell place);

// Chooses the views to show, marks the scene's among them, and appends what is lacking. Returns how
// many edits are yet to be digested.
int far_tree_follow(FarTree *tree, const Outlook *outlook, Needs *needs);
