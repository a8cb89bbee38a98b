// Eight far views that are made together, from one sample of the generator and the digests of the
// edits in it. Private to this module.
#pragma once

#include "world/ledger.h"
#include "world/view.h"

enum { FAMILY_SIZE = 8 };

typedef struct Member {
    FarView view;
    bool vacant; // it is all air or all rock, so it needs no sample
    bool stale;  // an edit has changed it
    bool split;  // finer views are shown in its place
} Member;

typedef struct Family {
    int level;
    Cell place; // of its sample, which is also that of the view a level up that it stands in for
    Member members[FAMILY_SIZE]; // by x + 2 y + 4 z
    bool built;
    struct FamilyJob *job;
    uint64_t kept, shown; // the passes of its tree that last had a use for it, and showed it
} Family;

static inline Cell family_octant(int member) {
    return cell_at(member & 1, member >> 1 & 1, member >> 2);
}

// Makes the families of all bodies.
typedef struct Foundry {
    FarLooks *looks;
    struct FoundryBench *benches; // working memory for each thread of the pool
    int bench_count;
    int jobs;
    uint64_t last_version;
} Foundry;

void foundry_init(Foundry *foundry, const Content *content, const LookTable *looks, int threads);

// The pool must have no job of it.
void foundry_free(Foundry *foundry);

// Starts building the members that are not vacant. The family must have no job.
void foundry_start(Foundry *foundry, Family *family, const Ledger *ledger);

// A job that it has is disowned.
void family_destroy(Family *family);
