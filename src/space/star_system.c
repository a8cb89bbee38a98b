#include "space/star_system.h"

#include "base/angle.h"
#include "base/text.h"

const char *const BODY_KIND_NAMES[BODY_KINDS] = {"star", "planet", "moon"};

StarSystem system_of_one(Space space) {
    double top = space.buildable.high.y + 1;
    double influence = 16 * top + 4000;
    return (StarSystem){.count = 1,
                        .star = NO_BODY,
                        .radius = influence,
                        .generator = 1,
                        .bodies = {{.name = "home",
                                    .kind = BODY_PLANET,
                                    .parent = NO_BODY,
                                    .size = space.flat ? 0 : 2 * (int)top,
                                    .space = space,
                                    .gravity = HOME_GRAVITY,
                                    .ground = top,
                                    .summit = top,
                                    .sky = 64,
                                    .influence = influence,
                                    .day = DAY_TICKS}}};
}

int system_find(const StarSystem *system, const char *name) {
    for (int i = 0; i < system->count; i++) {
        if (text_same(name, system->bodies[i].name)) return i;
    }
    return NO_BODY;
}

static double radians_a_second(double turns_a_tick) {
    return turns_a_tick * 2 * M_PI * TICKS_PER_SECOND;
}

// Stands a body's spin axis along the system's Y, with its midnight sun toward -X.
static Rotation standing(void) {
    Rotation tip = rotation_between(sun_axis(), vec3_of(0, -1, 0), vec3_of(1, 0, 0));
    Vec3 midnight = rotation_apply(tip, sun_at_midnight());
    return rotation_then(tip, rotation_between(midnight, vec3_of(-1, 0, 0), vec3_of(0, 1, 0)));
}

static Rotation spun(double turns) {
    return rotation_then(standing(), rotation_about(vec3_of(0, 1, 0), turns));
}

Transform system_place(const StarSystem *system, int body, double clock) {
    Transform place = {.turn = rotation_none()};
    const Body *spinning = &system->bodies[body];
    for (const Body *at = spinning; at->parent != NO_BODY; at = &system->bodies[at->parent]) {
        const Orbit *orbit = &at->orbit;
        double turns = clock / orbit->period + orbit->phase;
        double cosine = orbit->radius * angle_cosine(turns);
        double sine = orbit->radius * angle_sine(turns);
        double rate = radians_a_second(1 / orbit->period);
        place.position =
            vec3_step(vec3_step(place.position, orbit->first, cosine), orbit->second, sine);
        place.velocity = vec3_step(vec3_step(place.velocity, orbit->first, -sine * rate),
                                   orbit->second, cosine * rate);
        if (at->parent != system->star) continue;
        // A day is measured against the sun, so a body turns once more in each year.
        place.turn = spun(clock / spinning->day + turns);
        place.spin = vec3_scale(sun_axis(), -radians_a_second(1.0 / spinning->day) - rate);
    }
    return place;
}

Transform system_transform(const StarSystem *system, int from, int to, double clock) {
    if (from == to) return (Transform){.turn = rotation_none()};
    Transform inner = system_place(system, from, clock);
    Transform outer = system_place(system, to, clock);
    Rotation back = rotation_inverse(outer.turn);
    Transform both = {.position = rotation_apply(back, vec3_sub(inner.position, outer.position)),
                      .turn = rotation_then(inner.turn, back)};
    both.velocity = vec3_sub(rotation_apply(back, vec3_sub(inner.velocity, outer.velocity)),
                             vec3_cross(outer.spin, both.position));
    both.spin = vec3_sub(inner.spin, rotation_apply(rotation_inverse(both.turn), outer.spin));
    return both;
}

Rotation system_sky(const StarSystem *system, int body, double clock) {
    return rotation_inverse(system->star == NO_BODY ? spun(clock / system->bodies[body].day)
                                                    : system_place(system, body, clock).turn);
}

Vec3 system_sun(const StarSystem *system, int body, Vec3 point, double clock) {
    if (system->star == NO_BODY)
        return rotation_apply(system_sky(system, body, clock), vec3_of(-1, 0, 0));
    return vec3_unit(vec3_sub(system_transform(system, system->star, body, clock).position, point));
}

// How far the sun's middle is from the ball's rim, in radii of the sun.
static double eclipse_gap(const Eclipse *eclipse, Vec3 sun, Vec3 point) {
    Vec3 to_ball = vec3_sub(eclipse->centre, point);
    double ahead = vec3_dot(to_ball, sun);
    if (eclipse->radius == 0 || ahead <= 0) return INFINITY;
    return (vec3_length(vec3_flatten(to_ball, sun)) - eclipse->radius) /
           (ahead * eclipse->sun_size);
}

double eclipse_sunshine(const Eclipse *eclipse, Vec3 sun, Vec3 point) {
    return smoothstep(-1, 1, eclipse_gap(eclipse, sun, point));
}

Eclipse system_eclipse(const StarSystem *system, int body, Vec3 point, double clock) {
    Eclipse nearest = {.sun_size = 1};
    if (system->star == NO_BODY) return nearest;
    Vec3 to_star = vec3_sub(system_transform(system, system->star, body, clock).position, point);
    Vec3 sun = vec3_unit(to_star);
    double range = vec3_length(to_star);
    for (int i = 0; i < system->count; i++) {
        if (i == body || i == system->star) continue;
        // A cube's outline has on average the area of this ball's.
        Eclipse other = {system_transform(system, i, body, clock).position,
                         1.38 * system->bodies[i].ground,
                         1.38 * system->bodies[system->star].ground / range};
        // One that is too small to cover the sun only crosses it.
        double ahead = vec3_dot(vec3_sub(other.centre, point), sun);
        if (ahead < range && other.radius > 0.7 * ahead * other.sun_size &&
            eclipse_gap(&other, sun, point) < eclipse_gap(&nearest, sun, point))
            nearest = other;
    }
    return nearest;
}

int system_body_at(const StarSystem *system, int body, Vec3 point, double clock) {
    if (system->star == NO_BODY) return body;
    Transform here = system_place(system, body, clock);
    point = transform_point(&here, point);
    int innermost = system->star;
    for (int i = 0; i < system->count; i++) {
        if (system->bodies[i].parent != innermost) continue;
        bool holds_now = i == body || i == system->bodies[body].parent;
        double reach = system->bodies[i].influence * (holds_now ? FRAME_HYSTERESIS : 1);
        if (vec3_length(vec3_sub(point, system_place(system, i, clock).position)) < reach)
            innermost = i;
    }
    return innermost;
}

double cube_distance(double height, Vec3 point) {
    return vec3_length(vec3_of(fmax(fabs(point.x) - height, 0), fmax(fabs(point.y) - height, 0),
                               fmax(fabs(point.z) - height, 0)));
}

static bool cube_hides_point(double height, Vec3 eye, Vec3 point) {
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 3; axis++) {
        double span = point.axis[axis] - eye.axis[axis];
        if (span == 0 && fabs(eye.axis[axis]) >= height) return false;
        if (span == 0) continue;
        enters = fmax(enters, (-copysign(height, span) - eye.axis[axis]) / span);
        leaves = fmin(leaves, (copysign(height, span) - eye.axis[axis]) / span);
    }
    return enters < leaves;
}

// A cube's shadow is convex, so it holds a box if it holds the corners.
bool cube_hides(double height, Vec3 eye, Box box) {
    if (height <= 0 || cube_distance(height, eye) == 0) return false;
    for (int i = 0; i < 8; i++) {
        Vec3 corner;
        for (int axis = 0; axis < 3; axis++)
            corner.axis[axis] = (i >> axis & 1) != 0 ? box.high.axis[axis] + 1 : box.low.axis[axis];
        if (!cube_hides_point(height, eye, corner)) return false;
    }
    return true;
}

double body_altitude(const Body *body, Vec3 point) {
    return body->space.flat ? 0 : cube_distance(body->summit, point);
}

double system_clearance(const StarSystem *system, int body, Vec3 point, double clock) {
    double least = body_altitude(&system->bodies[body], point);
    for (int i = 0; i < system->count && least > 0; i++) {
        Transform there = system_transform(system, body, i, clock);
        least = fmin(least, body_altitude(&system->bodies[i], transform_point(&there, point)));
    }
    return least;
}

double body_space_share(const Body *body, Vec3 point) {
    if (body->kind == BODY_STAR) return 1;
    return smoothstep(0.4 * body->sky, body->sky, body_altitude(body, point));
}

Vec3 body_up(const Body *body, Region region, Vec3 point) {
    double share = body_space_share(body, point);
    Vec3 up = direction_vector(region);
    return share > 0 ? vec3_unit(vec3_lerp(up, vec3_unit(point), share)) : up;
}

double body_gravity(const Body *body, Vec3 point) {
    if (body->kind == BODY_STAR) return 0;
    if (body->space.flat) return body->gravity;
    // It is whole wherever there can be blocks to stand on.
    double top = body->size / 2.0;
    double fade = top / (top + cube_distance(top, point));
    return body->gravity * fade * fade *
           smoothstep(body->influence, (body->influence + 1.75 * top) / 2, vec3_length(point));
}
