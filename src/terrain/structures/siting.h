// Where structures go. A kind with a spacing has at most one in each *plot*: a square of a face, a
// length of an edge, or a corner. Private to this folder.
#pragma once

#include "terrain/structures/fitting.h"

typedef struct Plot {
    int side; // the number of a face, edge or corner
    int u, v; // counted in spacings; an edge has only the first, and a corner neither
} Plot;

typedef ARRAY(Plot) PlotList;

// Adds those whose structure may reach into a box.
void siting_plots(const StructureSetting *setting, const StructureKind *kind, Box box,
                  PlotList *plots);

// The structure that a plot would have if there were no others, or NULL.
Structure *siting_plan_plot(const StructureSetting *setting, const StructureKind *kind, Plot plot);

// One of a kind's `count`, clear of the `others`. NULL only if the body is too small for it.
Structure *siting_plan_counted(const StructureSetting *setting, const StructureKind *kind,
                               int number, const Structures *others);
