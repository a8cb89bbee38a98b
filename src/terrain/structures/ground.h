// The ground under structures: as it was, and as their pieces level it.
#pragma once

#include "terrain/structures/structure.h"

// The shell of the highest solid cell, before any structure.
int ground_natural(const Land *land, Column column);

// Of the natural ground under a box, from samples; heights are shells.
typedef struct Survey {
    int lowest, highest, mean;
    bool has_cave; // one opens there
} Survey;

// Columns that begin above the shell `limit` are left out, as they lie past an edge.
Survey ground_survey(const Land *land, Region up, Box box, int limit);

// The shell of a column's ground once the pieces have levelled it. `distance` gets that to the
// nearest of those, which is more than APRON if none matters.
int ground_levelled(const Structure *structure, Column column, int natural, int *distance);

// The shell at which a piece that follows the ground has its floor in a column.
int ground_followed(const Structure *structure, Column column, int natural);

// Whether the land is of a type that is preferred, and a column has such a top.
bool preference_has_planet(const Preference *preference, const Land *land);
bool preference_has_top(const Preference *preference, const Land *land, const Content *content,
                        Column column);

// A box from some shells of a region, over the columns of another box.
Box box_at_shells(Region up, Box box, int low, int high);
