#include "voxel/site_set.h"

void site_set_add(SiteSet *set, Site site) {
    if (map_get(&set->members, site_key(site)) != NULL) return;
    map_put(&set->members, site_key(site), set);
    ARRAY_PUSH(set->sites, site);
}

void site_set_free(SiteSet *set) {
    ARRAY_FREE(set->sites);
    map_free(&set->members);
}
