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

Vec3 surface_bearing(const Space *space, Vec3 from, Vec3 to, Vec3 up) {
    if (space_region_at(space, from) == space_region_at(space, to))
        return vec3_unit(vec3_flatten(vec3_sub(to, from), up));
    return vec3_unit(vec3_cross(vec3_cross(from, to), up));
}
