// A set of sites, or of chunks' places in their bodies. All zero is empty.
#pragma once

#include "base/map.h"
#include "base/memory.h"
#include "space/cell.h"

typedef struct SiteSet {
    ARRAY(Site) sites; // in the order that they came
    Map members;
} SiteSet;

static inline MapKey site_key(Site site) {
    return (MapKey){site.cell.x, site.cell.y, site.cell.z, site.body};
}

static inline int site_compare(Site a, Site b) {
    return a.body != b.body ? COMPARE(a.body, b.body) : cell_compare(a.cell, b.cell);
}

void site_set_add(SiteSet *set, Site site);

// Leaves it empty.
void site_set_free(SiteSet *set);
