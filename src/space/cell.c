#include "space/cell.h"

const char *const DIRECTION_NAMES[DIRECTION_COUNT] = {"+y", "-y", "+x", "-x", "+z", "-z"};

Direction direction_nearest(Vec3 vector) {
    int axis = 1;
    if (fabs(vector.x) > fabs(vector.axis[axis])) axis = 0;
    if (fabs(vector.z) > fabs(vector.axis[axis])) axis = 2;
    return direction_along(axis, vector.axis[axis] < 0);
}

static Cell least(Cell a, Cell b) {
    return cell_at(min_int(a.x, b.x), min_int(a.y, b.y), min_int(a.z, b.z));
}

static Cell greatest(Cell a, Cell b) {
    return cell_at(max_int(a.x, b.x), max_int(a.y, b.y), max_int(a.z, b.z));
}

Box box_between(Cell a, Cell b) { return (Box){least(a, b), greatest(a, b)}; }

Box box_intersect(Box a, Box b) { return (Box){greatest(a.low, b.low), least(a.high, b.high)}; }

Box box_join(Box a, Box b) {
    if (box_is_empty(a)) return b;
    if (box_is_empty(b)) return a;
    return (Box){least(a.low, b.low), greatest(a.high, b.high)};
}

double box_volume(Box box) {
    if (box_is_empty(box)) return 0;
    Vec3 span = vec3_sub(cell_corner(box.high), cell_corner(box.low));
    return (span.x + 1) * (span.y + 1) * (span.z + 1);
}

static double gap_along(Box box, Vec3 position, int axis) {
    double at = position.axis[axis];
    return at - lesser(greater(at, box.low.axis[axis]), box.high.axis[axis] + 1.0);
}

double box_distance(Box box, Vec3 position) {
    return vec3_length(vec3_of(gap_along(box, position, 0), gap_along(box, position, 1),
                               gap_along(box, position, 2)));
}
