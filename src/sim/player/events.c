#include "sim/player/events.h"

// Blocks.
#define STEP_LENGTH 1.7
#define RUNG_SPACING 1.0
#define STROKE_LENGTH 2.4

// Blocks a second; a drop from a slab is slower.
#define LANDING_SPEED 6.0

// After longer than this in the air, however soft the landing, a foot is put down.
enum { HOP_TICKS = 15 };

void events_add(Events *events, Event event) {
    events->ring[events->count++ % EVENTS_KEPT] = event;
}

const Event *events_next(const Events *events, uint64_t *cursor) {
    if (*cursor >= events->count) return NULL;
    if (events->count - *cursor > EVENTS_KEPT) *cursor = events->count - EVENTS_KEPT;
    return &events->ring[(*cursor)++ % EVENTS_KEPT];
}

// What is under the middle of the soles or, on a ledge, under any of them.
static State ground_of(const Pose *pose, const Volume *volume) {
    Vec3 down = vec3_scale(direction_vector(pose->region), -1.0 / 32);
    Cell middle = cell_of(vec3_add(pose->soles, down));
    if (volume_info(volume, middle)->solid) return volume_get(volume, middle);
    int axis = direction_axis(pose->region);
    Box cells = bounds_cells(pose_bounds(pose));
    cells.low.axis[axis] = cells.high.axis[axis] = middle.axis[axis];
    EACH_CELL (cell, cells) {
        if (volume_info(volume, cell)->solid) return volume_get(volume, cell);
    }
    return STATE_AIR;
}

static State touched(const Pose *pose, const Volume *volume, Shape shape) {
    Box cells = bounds_cells(pose_bounds(pose));
    EACH_CELL (cell, cells) {
        const Block *block = volume_info(volume, cell)->block;
        if (block->shape == shape) return volume_get(volume, cell);
        if (shape == SHAPE_LIQUID && block->submerged_in != STATE_AIR) return block->submerged_in;
    }
    return STATE_AIR;
}

static void pace(Events *events, Event event, double length) {
    events->paced += event.speed * TICK;
    if (events->paced < length || event.state == STATE_AIR) return;
    events->paced = 0;
    events_add(events, event);
}

void events_follow_motion(Events *events, const Motion *before, const Motion *after,
                          const Volume *volume) {
    const Pose *pose = &after->pose;
    Event event = {EVENT_STEP, after->body, pose->soles, touched(pose, volume, SHAPE_LIQUID),
                   vec3_length(after->velocity)};
    double falling = -vec3_dot(before->velocity, direction_vector(before->pose.region));
    bool lands = after->on_ground && !before->on_ground;
    // `wet` is as the tick began, so a fast fall can reach the bottom of a shallow while it is 0.
    bool plunges = before->wet == 0 && (after->wet > 0 || lands) && event.state != STATE_AIR;
    if (plunges && falling > LANDING_SPEED / 2) {
        event.kind = EVENT_SPLASH;
        event.speed = falling;
        events_add(events, event);
    } else if (after->wet > 0) {
        event.kind = EVENT_STROKE;
        if (!after->flying) pace(events, event, STROKE_LENGTH);
    } else if (lands && falling > LANDING_SPEED) {
        events->paced = 0;
        events_add(events,
                   (Event){EVENT_LAND, after->body, pose->soles, ground_of(pose, volume), falling});
    } else if (after->on_ground && !after->flying) {
        event.state = ground_of(pose, volume);
        pace(events, event, before->airborne > HOP_TICKS ? 0 : STEP_LENGTH);
    } else if (!after->flying) {
        event.state = touched(pose, volume, SHAPE_LADDER);
        if (event.state != STATE_AIR) pace(events, event, RUNG_SPACING);
    }
}
