// Lays out a world's bodies from its seed. Like the ground, this is part of the generator's
// version.
#pragma once

#include "space/star_system.h"
#include "terrain/home.h"

typedef struct Layout {
    const char *seed;
    const Land *home;
    bool alone;     // home, with no star
    json_t *tables; // the planet types
    Start start;    // at `clock`, home's first moon is ahead of this
    int64_t clock;
} Layout;

bool system_lay_out(StarSystem *system, const Layout *layout, const Content *content, Error *error);
