#include "voxel/space_json.h"

// Adding zero turns -0 into 0.
json_t *vec3_to_json(Vec3 vector) {
    return json_pack("[fff]", vector.x + 0.0, vector.y + 0.0, vector.z + 0.0);
}

json_t *cell_to_json(Cell cell) { return json_pack("[iii]", cell.x, cell.y, cell.z); }

json_t *site_to_json(Site site) {
    return json_pack("[iiii]", site.cell.x, site.cell.y, site.cell.z, site.body);
}

bool site_from_json(Site *site, json_t *json, const StarSystem *system) {
    Site read;
    if (json_unpack(json, "[iiii]", &read.cell.x, &read.cell.y, &read.cell.z, &read.body) != 0 ||
        read.body < 0 || read.body >= system->count ||
        !box_contains(system->bodies[read.body].space.buildable, read.cell))
        return false;
    *site = read;
    return true;
}

bool vec3_from_json(json_t *json, double longest, Vec3 *vector) {
    return json_unpack(json, "[FFF!]", &vector->x, &vector->y, &vector->z) == 0 &&
           vec3_length(*vector) <= longest;
}
