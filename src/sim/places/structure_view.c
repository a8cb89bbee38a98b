#include "sim/places/structure_view.h"

#include "terrain/structures/ground.h"

// Blocks.
#define EYE_HEIGHT 1.6
#define FARTHEST 70.0

// The pieces that are in the open on a face, from their floors up.
static Box open_part(const Structure *structure, Region up) {
    Box part = box_empty();
    for (size_t i = 0; i < structure->pieces.count; i++) {
        const PlacedPiece *piece = &structure->pieces.items[i];
        if (!piece_is_exposed(piece) || piece->up != up) continue;
        Box box = box_at_shells(up, piece->box, piece->floor,
                                piece->floor + piece->kind->size.y - 1 - piece->kind->origin.y);
        part = box_is_empty(part) ? box : box_join(part, box);
    }
    return part;
}

// How far one sees from the eye toward a point, as a share of the way.
static double clearness(const Volume *volume, Vec3 eye, Vec3 target) {
    double distance = vec3_length(vec3_sub(target, eye));
    RayHit hit = {.distance = distance};
    if (volume_info(volume, cell_of(eye))->solid) return 0;
    ray_cast(volume, eye, vec3_unit(vec3_sub(target, eye)), distance, RAY_MEETS_SOLIDS, &hit);
    return hit.distance / distance;
}

Vantage structure_vantage(const Chart *chart, int body, const Structure *structure) {
    const Land *land = structure->land;
    Region region = space_owner(&land->space, structure->entrance);
    Vec3 up = direction_vector(region);
    Turn turn = structure->pieces.items[0].turn;
    Box part = open_part(structure, region);
    Vantage best = {body, vec3_step(cell_centre(structure->entrance), up, -0.5),
                    vec3_of(up.y, up.z, up.x), true};
    if (box_is_empty(part)) return best;
    if (turn.images[1] != region) turn = turn_of(orientation_upright(region));
    Vec3 middle = vec3_scale(vec3_add(cell_centre(part.low), cell_centre(part.high)), 0.5);
    double distance = lesser(5 + 0.7 * vec3_length(cell_corner(box_size(part))), FARTHEST);
    bool sunken = structure->kind->anchor == ANCHOR_SEABED;
    Vec3 sun = system_sun(&chart->universe->system, body, middle, (double)chart->clock);
    double best_worth = -INFINITY;
    for (int i = 0; i < 8; i++) {
        Vec3 way = vec3_step(vec3_scale(direction_vector(turn.images[0]), i % 2 * 2 - 1),
                             direction_vector(turn.images[2]), (i / 2 % 2 * 2 - 1) * 1.5);
        way = vec3_unit(vec3_step(vec3_unit(way), up, sunken ? 0.1 : i < 4 ? 0.3 : 0.8));
        Vec3 eye = vec3_step(middle, way, sunken ? 0.6 * distance : distance);
        double worth = lesser(clearness(chart->volumes[body], eye, middle), 0.7) +
                       0.05 * vec3_dot(vec3_flatten(way, up), sun) - 0.15 * (i >= 4) -
                       (space_region_at(&land->space, eye) != region);
        if (worth <= best_worth) continue;
        best_worth = worth;
        best.soles = vec3_step(eye, up, -EYE_HEIGHT);
        best.look = vec3_scale(way, -1);
    }
    return best;
}
