// The structures of one body. They are planned when they are first asked for, from the seed and the
// land alone, and kept for a while; that reads no chunk. Any number of threads may ask at once.
#pragma once

#include "terrain/structures/fitting.h"
#include "terrain/trees.h"

typedef struct StructureAtlas StructureAtlas;

// `kinds` may be NULL, for none. It and what `setting` points to must outlive the atlas.
StructureAtlas *structure_atlas_create(const StructureKinds *kinds, StructureSetting setting,
                                       BodyClass body_class);
void structure_atlas_destroy(StructureAtlas *atlas);

// Adds those that may change some cell of a box. It takes a time in proportion to the box's area.
void structures_in_box(StructureAtlas *atlas, Box box, Structures *found);

// The same, but only of the kinds that have a piece at least so tall.
void structures_in_box_taller(StructureAtlas *atlas, Box box, int stature, Structures *found);

// The next three give a reference, or NULL.

// The one whose entrance is nearest. It looks at least a dozen spacings away.
Structure *structure_nearest(StructureAtlas *atlas, const StructureKind *kind, Vec3 position);

// The one that has a piece round a cell.
Structure *structure_at(StructureAtlas *atlas, Cell cell);

// The one that voyages end near.
Structure *structure_of_landing(StructureAtlas *atlas);

// Leaves out the trees that are too near a structure, and returns how many remain.
int structures_fell_trees(StructureAtlas *atlas, Tree *trees, int count);
