// A* over standing places. A search can be left and taken up again, so that however long it is, it
// costs a tick no more than its share.
#pragma once

#include "sim/creatures/places.h"

// Places that one search may find. It then makes do with the one that is nearest its goal.
enum { MOST_SEARCHED = 2048 };

typedef struct PathSearch PathSearch;

// Both ends are soles. The caller frees it with free().
PathSearch *path_search_start(Place from, Vec3 goal, double near);

// Looks at no more places than `budget`, which it lowers. True once it has ended.
bool path_search_run(PathSearch *search, Traveller *traveller, int *budget);

// The first steps of the way, or of that to the nearest place. False in the second case.
bool path_search_result(const PathSearch *search, RouteStep steps[PATH_LENGTH], int *count);
