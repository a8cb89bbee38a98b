#include "render/effects/particles.h"

#include "base/easing.h"
#include "sim/movement/motion.h"

// Blocks a second. The first keeps a step within the next cell, and the second ends the bouncing.
#define FASTEST 30.0
#define SLOWEST_BOUNCE 1.2

// The share of its speed that a fragment keeps into a wall, and along it.
#define BOUNCE 0.42
#define SLIDE 0.72

typedef struct Habits {
    double weight; // a share of gravity
    double drag;   // each second
    double fading; // the share of its life in which it shrinks away
} Habits;

static const Habits HABITS[PARTICLE_KINDS] = {
    [PARTICLE_FRAGMENT] = {0.75, 0.5, 0.3}, [PARTICLE_DROP] = {0.7, 0.6, 0.5},
    [PARTICLE_BUBBLE] = {-0.25, 4, 0.2},    [PARTICLE_PUFF] = {-0.04, 4, 0.8},
    [PARTICLE_FLAME] = {0, 0, 0.9},
};

Vec3 particle_position(const Particles *particles, const Particle *particle) {
    return particle->kind == PARTICLE_FLAME ? vec3_add(particles->carrier, particle->position)
                                            : particle->position;
}

double particle_size(const Particle *particle) {
    double spent = particle->age / particle->life;
    double swollen = particle->kind == PARTICLE_PUFF ? fmin(0.4 + 3 * spent, 1) : 1;
    return particle->size * swollen * clamp((1 - spent) / HABITS[particle->kind].fading, 0, 1);
}

Vec3 particle_colour(const Particle *particle) {
    static const uint32_t cooling[] = {0xe8fbff, 0xfff3b0, 0xffc53d, 0xfb8a24, 0xe8501c, 0xb33418};
    if (particle->kind != PARTICLE_FLAME) return particle->colour;
    int last = (int)COUNT_OF(cooling) - 1;
    double along = clamp(particle->age / particle->life, 0, 0.999) * last;
    int step = (int)along;
    return vec3_lerp(vec3_from_colour(cooling[step]), vec3_from_colour(cooling[step + 1]),
                     along - step);
}

// Only a fragment's own size matters, as only fragments lie still to be looked at.
static Bounds bounds_of(const Particle *particle, Vec3 at) {
    double side = particle->kind == PARTICLE_FRAGMENT ? particle_size(particle) : 0;
    double half = on_grid(side / 2 + 0.004);
    return bounds_move((Bounds){vec3_of(-half, -half, -half), vec3_of(half, half, half)}, at);
}

static bool is_in_the_open(const Particles *particles, const Particle *particle,
                           const Volume *volume) {
    Vec3 at = particle_position(particles, particle);
    return volume_has(volume, box_grow(box_of_cell(cell_of(at)), 2)) &&
           !collision_overlaps(volume, bounds_of(particle, at));
}

void particles_add(Particles *particles, const Volume *volume, Particle particle) {
    particle.position = vec3_on_grid(particle.position);
    if (!is_in_the_open(particles, &particle, volume)) return;
    int slot = particles->count < MAX_PARTICLES
                   ? particles->count++
                   : random_int(&particles->random, 0, MAX_PARTICLES - 1);
    particles->items[slot] = particle;
}

static void settle(Particle *particle, Vec3 up, double seconds) {
    Direction top = direction_nearest(rotation_apply(rotation_inverse(particle->turn), up));
    Rotation tip = rotation_between(rotation_apply(particle->turn, direction_vector(top)), up, up);
    particle->turn = rotation_then(particle->turn, rotation_part(tip, ease_share(seconds, 0.05)));
    particle->spin = vec3_of(0, 0, 0);
    particle->velocity = vec3_scale(particle->velocity, 1 - ease_share(seconds, 0.12));
}

// Returns whether it met a block.
static bool travel(Particle *particle, const Volume *volume, Region region, double seconds) {
    bool met = false;
    for (int axis = 0; axis < 3; axis++) {
        double speed = clamp(particle->velocity.axis[axis], -FASTEST, FASTEST);
        double wanted = on_grid(speed * seconds);
        double moved =
            collision_sweep(volume, bounds_of(particle, particle->position), axis, wanted);
        particle->position.axis[axis] += moved;
        if (moved == wanted) continue;
        met = true;
        bool bounces = fabs(speed) > SLOWEST_BOUNCE;
        if (bounces) particle->velocity = vec3_scale(particle->velocity, SLIDE);
        particle->velocity.axis[axis] = bounces ? -BOUNCE * speed : 0;
        if (!bounces && axis == direction_axis(region))
            settle(particle, direction_vector(region), seconds);
    }
    return met;
}

// Returns whether it lives on.
static bool step(const Particles *particles, Particle *particle, const Volume *volume,
                 const Body *body, double seconds) {
    if (!is_in_the_open(particles, particle, volume)) return false;
    particle->age += seconds;
    double turns = vec3_length(particle->spin) * seconds;
    if (turns > 0)
        particle->turn =
            rotation_then(particle->turn, rotation_about(vec3_unit(particle->spin), turns));
    if (particle->kind == PARTICLE_FLAME) {
        particle->position = vec3_step(particle->position, particle->velocity, seconds);
        return particle->age < particle->life;
    }
    Habits habits = HABITS[particle->kind];
    bool wet = volume_medium(volume, cell_of(particle->position))->block->shape == SHAPE_LIQUID;
    Region region = space_region_at(&volume->space, particle->position);
    Vec3 up = direction_vector(region);
    Vec3 velocity = vec3_step(particle->velocity, up,
                              -habits.weight * body_gravity(body, particle->position) * seconds);
    double drag = wet && particle->kind == PARTICLE_FRAGMENT ? 12 : habits.drag;
    particle->velocity = vec3_scale(velocity, exp(-drag * seconds));
    bool met = travel(particle, volume, region, seconds);
    if (particle->kind == PARTICLE_DROP && (met || (wet && vec3_dot(velocity, up) < -2)))
        return false;
    return particle->age < particle->life && (wet || particle->kind != PARTICLE_BUBBLE);
}

void particles_advance(Particles *particles, const Volume *volume, const Body *body,
                       double seconds) {
    int steps = (int)ceil(seconds / TICK - 1e-6);
    for (int i = particles->count - 1; i >= 0; i--) {
        bool lives = true;
        for (int n = 0; lives && n < steps; n++)
            lives = step(particles, &particles->items[i], volume, body, seconds / steps);
        if (!lives) particles->items[i] = particles->items[--particles->count];
    }
}
