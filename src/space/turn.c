#include "space/turn.h"

Turn turn_of(Orientation orientation) {
    Turn turn;
    for (int axis = 0; axis < 3; axis++)
        turn.images[axis] = orientation_turn_direction(orientation, direction_along(axis, false));
    return turn;
}

Turn turn_quarter(int axis) {
    Turn turn = turn_none();
    turn.images[(axis + 1) % 3] = direction_along((axis + 2) % 3, false);
    turn.images[(axis + 2) % 3] = direction_along((axis + 1) % 3, true);
    return turn;
}

Turn turn_mirror(int axis) {
    Turn turn = turn_none();
    turn.images[axis] = direction_along(axis, true);
    return turn;
}

Turn turn_then(Turn first, Turn second) {
    for (int axis = 0; axis < 3; axis++)
        first.images[axis] = turn_direction(second, first.images[axis]);
    return first;
}

Turn turn_inverse(Turn turn) {
    Turn inverse = turn_none();
    for (int axis = 0; axis < 3; axis++)
        inverse.images[direction_axis(turn.images[axis])] =
            direction_along(axis, direction_sign(turn.images[axis]) < 0);
    return inverse;
}

bool turn_mirrors(Turn turn) {
    return vec3_dot(vec3_cross(direction_vector(turn.images[0]), direction_vector(turn.images[1])),
                    direction_vector(turn.images[2])) < 0;
}

Cell turn_size(Turn turn, Cell size) {
    Cell turned = size;
    for (int axis = 0; axis < 3; axis++)
        turned.axis[direction_axis(turn.images[axis])] = size.axis[axis];
    return turned;
}

Cell turn_cell(Turn turn, Cell size, Cell cell) {
    Cell turned = cell;
    for (int axis = 0; axis < 3; axis++) {
        Direction image = turn.images[axis];
        turned.axis[direction_axis(image)] =
            direction_sign(image) > 0 ? cell.axis[axis] : size.axis[axis] - 1 - cell.axis[axis];
    }
    return turned;
}
