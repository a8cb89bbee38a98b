#include "space/orientation.h"

#include <assert.h>

Orientation orientation_make(Direction up, Direction facing) {
    assert(direction_axis(up) != direction_axis(facing));
    return (Orientation)(up * 4 + (facing > up ? facing - 2 : facing));
}

Direction orientation_facing(Orientation orientation) {
    unsigned rank = orientation % 4U;
    return (Direction)(rank >= (orientation_up(orientation) & ~1U) ? rank + 2 : rank);
}

Vec3 orientation_turn(Orientation orientation, Vec3 vector) {
    Vec3 up = direction_vector(orientation_up(orientation));
    Vec3 facing = direction_vector(orientation_facing(orientation));
    Vec3 turned = vec3_scale(vec3_cross(up, facing), vector.x);
    return vec3_step(vec3_step(turned, up, vector.y), facing, vector.z);
}

Direction orientation_turn_direction(Orientation orientation, Direction direction) {
    return direction_nearest(orientation_turn(orientation, direction_vector(direction)));
}

Vec3 orientation_turn_point(Orientation orientation, Vec3 point) {
    Vec3 centre = vec3_of(0.5, 0.5, 0.5);
    return vec3_add(centre, orientation_turn(orientation, vec3_sub(point, centre)));
}
