// Trees, cacti and boulders. Each is decided by its root column alone and drawn by every chunk that
// it reaches into, so the order of generation does not matter.
#pragma once

#include "terrain/land.h"
#include "voxel/chunk.h"

// At most one grows in each plot of TREE_PLOT by TREE_PLOT columns. None reaches more than
// TREE_REACH to the side, or TREE_CROWN over its trunk.
enum { TREE_PLOT = 4, TREE_REACH = 6, TREE_CROWN = 4 };

typedef struct Tree {
    const TreeKind *kind;
    Column root;
    int ground; // the shell that it stands on
    int trunk;
    uint64_t seed;
} Tree;

// The tree of a plot, whose `u` and `v` count plots. False if there is none.
bool tree_in_plot(const Land *land, Column plot, Tree *tree);

// A tree as it looks from far away: an upright egg of leaves. Heights are above its ground.
typedef struct Crown {
    double radius, low, high;
} Crown;

Crown tree_crown(TreeForm form, int trunk);

// The kind of tree whose crown hides the ground at a point, or NULL. It is right on average only,
// and decided by `luck`, from 0 to 1.
const TreeKind *tree_likely_over(const Land *land, const Biome *biome, Vec3 point, double luck);

// Draws the part of the tree that is in one chunk.
void tree_draw(const Tree *tree, const Content *content, Cell place, State states[CHUNK_CELLS]);
