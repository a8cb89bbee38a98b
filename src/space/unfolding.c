#include "space/unfolding.h"

#include <stddef.h>

static Vec3 reversed(Vec3 vector) { return vec3_scale(vector, -1); }

Unfolding unfolding_of(const Body *body, Region middle) {
    if (body->space.flat) middle = body->space.up;
    Vec3 up = direction_vector(middle);
    Vec3 down = direction_axis(middle) == 1 ? vec3_of(0, 0, up.y) : vec3_of(0, -1, 0);
    Vec3 right = vec3_cross(up, down);
    double side = 2 * body->ground;
    return (Unfolding){body->space,
                       body->space.flat ? FLAT_HALF_WIDTH : body->ground,
                       body->space.flat ? 1 : DIRECTION_COUNT,
                       {{middle, right, down, {0, 0}},
                        {direction_nearest(right), reversed(up), down, {side, 0}},
                        {direction_nearest(reversed(right)), up, down, {-side, 0}},
                        {direction_nearest(down), right, reversed(up), {0, side}},
                        {direction_nearest(reversed(down)), right, up, {0, -side}},
                        {direction_opposite(middle), reversed(right), down, {2 * side, 0}}}};
}

const UnfoldedFace *unfolding_face_at(const Unfolding *unfolding, PlanePoint point) {
    for (const UnfoldedFace *face = unfolding->faces; face < unfolding->faces + unfolding->count;
         face++) {
        if (fabs(point.x - face->centre.x) <= unfolding->half &&
            fabs(point.y - face->centre.y) <= unfolding->half)
            return face;
    }
    return NULL;
}

const UnfoldedFace *unfolding_face_of(const Unfolding *unfolding, Vec3 position) {
    Region region = space_region_at(&unfolding->space, position);
    int index = unfolding->count - 1;
    while (index > 0 && unfolding->faces[index].region != region) index--;
    return &unfolding->faces[index];
}

PlanePoint unfolding_point(const Unfolding *unfolding, Vec3 position) {
    const UnfoldedFace *face = unfolding_face_of(unfolding, position);
    for (int axis = 0; axis < 3; axis++)
        position.axis[axis] = clamp(position.axis[axis], -unfolding->half, unfolding->half);
    return unfolded_point(face, position);
}

Column unfolded_column(const UnfoldedFace *face, PlanePoint point) {
    Vec3 across = vec3_scale(face->right, point.x - face->centre.x);
    return column_of(face->region,
                     cell_of(vec3_step(across, face->down, point.y - face->centre.y)));
}

typedef struct WaySearch {
    double half;
    Region region;
    Vec3 from, shortest;
} WaySearch;

// Unfolds the plane of a face, with the goal in it, over each edge in turn, until it lies in that
// of the traveller's face. A shortest way crosses three edges at most.
// NOLINTNEXTLINE(misc-no-recursion): three deep
static void unfold_toward(WaySearch *search, Region face, Vec3 goal, unsigned passed) {
    Vec3 up = direction_vector(face);
    if (face == search->region) {
        Vec3 way = vec3_flatten(vec3_sub(goal, search->from), up);
        if (vec3_length(way) < vec3_length(search->shortest)) search->shortest = way;
        return;
    }
    if (__builtin_popcount(passed) == 3) return;
    EACH_DIRECTION (next) {
        if (direction_axis(next) == direction_axis(face) || (passed >> next & 1) != 0) continue;
        Vec3 across = direction_vector(next);
        Vec3 along_edge = vec3_flatten(vec3_flatten(goal, up), across);
        unfold_toward(search, next,
                      vec3_step(along_edge, up, 2 * search->half - vec3_dot(goal, across)),
                      passed | 1U << face);
    }
}

Vec3 surface_bearing(const Body *body, Region region, Vec3 from, Vec3 to) {
    WaySearch search = {body->ground, region, from, vec3_of(INFINITY, 0, 0)};
    unfold_toward(&search, space_region_at(&body->space, to), to, 0);
    return vec3_unit(search.shortest);
}
