// The bodies of a world and how they move. Each has a frame that turns with it; the star's is the
// system's own. Places are closed-form functions of the clock, which counts ticks, so nothing
// drifts. A world of one body has no star: the body rests, and a sun far away circles it.
#pragma once

#include "space/sun.h"

enum { TICKS_PER_SECOND = 60, MAX_BODIES = 24, BODY_NAME_SIZE = 24, HOME = 0, NO_BODY = -1 };

// Blocks a second, each second.
#define HOME_GRAVITY 28.0

// A frame is taken up at a body's influence, and given up this much farther out.
#define FRAME_HYSTERESIS 1.1

typedef enum BodyKind { BODY_STAR, BODY_PLANET, BODY_MOON, BODY_KINDS } BodyKind;

extern const char *const BODY_KIND_NAMES[BODY_KINDS];

// A circle about the parent, in the system's axes.
typedef struct Orbit {
    double radius, period; // blocks, ticks
    double phase;          // turns past `first` when the clock reads 0
    Vec3 first, second;    // unit vectors to two points a quarter turn apart
} Orbit;

// Lengths are in blocks. Heights are from the centre along an axis, and so are half a cube's side.
typedef struct Body {
    char name[BODY_NAME_SIZE];
    BodyKind kind;
    int parent; // NO_BODY for the star, or for a body alone
    int type;   // its place in the world's list of planet types
    int size;   // the side of its buildable cube, or of the star; 0 for the flat world
    Space space;
    double gravity;
    double ground;    // the height of the sea's surface
    double summit;    // that of the highest mountain
    double sky;       // how far above the summit space begins
    double influence; // the radius within which it is the player's body
    bool airless;
    int day; // ticks
    Orbit orbit;
} Body;

// A parent comes before its moons.
typedef struct StarSystem {
    int count;
    int star;      // NO_BODY if there is none
    double radius; // nothing comes farther from the origin
    int generator; // the version that made it
    Body bodies[MAX_BODIES];
} StarSystem;

// Home alone, with its summit at the top of its buildable space.
StarSystem system_of_one(Space space);

// NO_BODY if there is no such name; letter case is ignored.
int system_find(const StarSystem *system, const char *name);

// Where one frame is within another, and how it moves there.
typedef struct Transform {
    Vec3 position, velocity; // of its origin; blocks a second
    Rotation turn;           // from its axes to the other's
    Vec3 spin;               // radians a second, in its own axes
} Transform;

// From a body's frame to the system's.
Transform system_place(const StarSystem *system, int body, double clock);

// From one body's frame to another's.
Transform system_transform(const StarSystem *system, int from, int to, double clock);

static inline Vec3 transform_point(const Transform *transform, Vec3 point) {
    return vec3_add(transform->position, rotation_apply(transform->turn, point));
}

// The velocity, in the other frame, of something that passes `point` at `velocity` in the first.
static inline Vec3 transform_velocity(const Transform *transform, Vec3 point, Vec3 velocity) {
    Vec3 carried = vec3_add(velocity, vec3_cross(transform->spin, point));
    return vec3_add(transform->velocity, rotation_apply(transform->turn, carried));
}

// From the axes of the fixed stars to a body's.
Rotation system_sky(const StarSystem *system, int body, double clock);

// The unit vector toward the sun from a point, both in a body's frame.
Vec3 system_sun(const StarSystem *system, int body, Vec3 point, double clock);

// The ball that stands for a body as it casts its shadow on another, in that other's frame.
typedef struct Eclipse {
    Vec3 centre;
    double radius;   // 0 if no body is toward the sun
    double sun_size; // half the angle that the sun fills, in radians
} Eclipse;

// Of the bodies between a point and the sun, the one that comes nearest to hiding it.
Eclipse system_eclipse(const StarSystem *system, int body, Vec3 point, double clock);

// The share of the sun that an eclipse leaves at a point. frame.glsl has the same.
double eclipse_sunshine(const Eclipse *eclipse, Vec3 sun, Vec3 point);

// The body whose frame suits a point that is now in the frame of `body`.
int system_body_at(const StarSystem *system, int body, Vec3 point, double clock);

// From a point in a body's frame to the nearest point of the cube of some height.
double cube_distance(double height, Vec3 point);

// Whether all of a box is in or behind that cube, as seen from an eye outside it.
bool cube_hides(double height, Vec3 eye, Box box);

// How far a point is above the summit; 0 below it, and anywhere in the flat world.
double body_altitude(const Body *body, Vec3 point);

// The least altitude over any body of a point in the frame of `body`.
double system_clearance(const StarSystem *system, int body, Vec3 point, double clock);

// 0 in the lower sky, rising to 1 where space begins.
double body_space_share(const Body *body, Vec3 point);

// The way up for someone in `region`: its own up near the ground, and radial from high above.
Vec3 body_up(const Body *body, Region region, Vec3 point);

// The strength of gravity, which fades to nothing at the body's influence.
double body_gravity(const Body *body, Vec3 point);
