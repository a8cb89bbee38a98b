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

// A rectangle of one region's plots; `u` and `v` count plots.
typedef struct Plots {
    Column first;
    int width, count;
} Plots;

// Those whose trees may reach some column from `low` to `high`.
Plots plots_around(Column low, Column high);

// Returns how many have a tree. There must be room for one each.
int trees_in_plots(const Land *land, Plots plots, Tree *trees);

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
