#include "render/effects/emitters.h"

#include "content/face.h"
#include "sim/items/container.h"

enum { CUBE_FRAGMENTS = 44, FEWEST_FRAGMENTS = 14 };

// Particles a second, from each jet.
#define FLAME_RATE 170.0
#define SMOKE_RATE 9.0

// Blocks a second. A walk raises no dust, and smoke is left behind too fast to be seen.
#define DUSTY_SPEED 5.5
#define SMOKELESS_SPEED 50.0

static double between(Particles *particles, double low, double high) {
    return lerp(low, high, random_unit(&particles->random));
}

static Vec3 scatter(Particles *particles, double reach) {
    Vec3 offset;
    for (int axis = 0; axis < 3; axis++) offset.axis[axis] = between(particles, -reach, reach);
    return offset;
}

static Vec3 outward(Particles *particles, Vec3 up) {
    return vec3_unit(vec3_flatten(scatter(particles, 1), up));
}

// Rounds up or down by chance, so that the mean is right at any frame rate.
static int about(Particles *particles, double count) {
    return (int)(count + between(particles, 0, 1));
}

static Particle plain(Particles *particles, ParticleKind kind, Vec3 at, double size, double life) {
    Particle particle = {.kind = kind, .position = at, .colour = vec3_of(1, 1, 1)};
    particle.texture = NO_TEXTURE;
    particle.turn = rotation_of_degrees(scatter(particles, 180));
    particle.spin = scatter(particles, 1.2);
    particle.size = size * between(particles, 0.6, 1.2);
    particle.life = life * between(particles, 0.7, 1.3);
    return particle;
}

// Gives a particle the texels at some point of a face, and returns that point.
static Vec3 cut_from(Particles *particles, Particle *particle, const Face *face, bool at_rim) {
    double along[2] = {between(particles, 0, 1), between(particles, 0, 1)};
    int side = random_int(&particles->random, 0, 3);
    if (at_rim) along[side / 2] = side % 2;
    const FaceVertex *first = &face->vertices[0];
    const FaceVertex *opposite = &face->vertices[2];
    particle->span = fmax(round(particle->size * 24), 2) / 16;
    for (int i = 0; i < 2; i++)
        particle->span = fmin(particle->span, fabsf(opposite->uv[i] - first->uv[i]));
    for (int i = 0; i < 2; i++) {
        double low = fminf(first->uv[i], opposite->uv[i]);
        double high = fmaxf(first->uv[i], opposite->uv[i]) - particle->span;
        particle->uv[i] = round(16 * lerp(low, high, along[i])) / 16;
    }
    particle->texture = face->texture;
    particle->colour = vec3_from_colour(face->tint);
    particle->glows = (face->flags & FACE_GLOWS) != 0;
    Vec3 start = vec3_from_floats(first->position);
    Vec3 at = vec3_lerp(start, vec3_from_floats(face->vertices[1].position), along[0]);
    return vec3_step(at, vec3_sub(vec3_from_floats(face->vertices[3].position), start), along[1]);
}

static int faces_of(const Volume *volume, const Event *event, Face faces[MAX_BLOCK_FACES]) {
    const StateInfo *info = content_state(volume->content, event->state);
    Region owner = space_owner(&volume->space, cell_of(event->position));
    return block_faces(info, state_orientation(info, owner), faces);
}

static void shatter(Particles *particles, const Volume *volume, const Event *event, Vec3 up) {
    const Block *block = content_block(volume->content, event->state);
    bool slight = !shape_info(block->shape)->solid || block->shape == SHAPE_LANTERN;
    // Clear glass has its colour at the rim.
    bool at_rim = block->pass == PASS_CUTOUT && !block->foliage;
    bool plant = block->shape == SHAPE_PLANT;
    Face faces[MAX_BLOCK_FACES];
    int count = faces_of(volume, event, faces);
    for (int i = 0; count > 0 && i < (slight && !plant ? FEWEST_FRAGMENTS : CUBE_FRAGMENTS); i++) {
        Particle particle =
            plain(particles, PARTICLE_FRAGMENT, event->position, slight ? 0.1 : 0.15, 1.25);
        Vec3 off_centre = vec3_sub(cut_from(particles, &particle, &faces[i % count], at_rim),
                                   vec3_of(0.5, 0.5, 0.5));
        particle.position = vec3_step(event->position, off_centre, between(particles, 0.4, 0.8));
        particle.velocity = vec3_step(vec3_step(scatter(particles, 0.7), off_centre, 3.2), up,
                                      between(particles, 1.5, 4));
        particles_add(particles, volume, particle);
    }
}

static void kick_up(Particles *particles, const Volume *volume, const Event *event, Vec3 up,
                    int count) {
    Face faces[MAX_BLOCK_FACES];
    int face_count = faces_of(volume, event, faces);
    const Face *top = faces;
    for (const Face *face = faces; face < faces + face_count; face++) {
        if (face->direction == direction_nearest(up)) top = face;
    }
    for (int i = 0; face_count > 0 && i < count; i++) {
        Vec3 out = outward(particles, up);
        Vec3 at = vec3_step(vec3_step(event->position, out, 0.25), up, 0.08);
        Particle particle = plain(particles, PARTICLE_FRAGMENT, at, 0.075, 0.5);
        cut_from(particles, &particle, top, false);
        particle.velocity = vec3_step(vec3_scale(out, between(particles, 0.5, 1 + 0.1 * count)), up,
                                      between(particles, 1.8, 3.4));
        particles_add(particles, volume, particle);
    }
}

static bool is_liquid_at(const Volume *volume, Vec3 at) {
    return volume_has(volume, box_of_cell(cell_of(at))) &&
           volume_medium(volume, cell_of(at))->block->shape == SHAPE_LIQUID;
}

// The point of a liquid's surface above the soles, if it is not over the head.
static bool find_surface(const Volume *volume, Vec3 soles, Vec3 up, Vec3 *surface) {
    double depth = 0.5 + vec3_dot(vec3_sub(cell_centre(cell_of(soles)), soles), up);
    for (int cells = 0; cells < 2; cells++) {
        *surface = vec3_step(soles, up, depth + cells - 0.05);
        if (!is_liquid_at(volume, vec3_step(*surface, up, 0.5))) return true;
    }
    return false;
}

static void add_bubble(Particles *particles, const Volume *volume, Vec3 at, Vec3 velocity) {
    Particle particle = plain(particles, PARTICLE_BUBBLE, at, 0.06, 1.2);
    particle.colour = vec3_of(1.3, 1.3, 1.3);
    particle.velocity = vec3_add(velocity, scatter(particles, 1));
    if (is_liquid_at(volume, at)) particles_add(particles, volume, particle);
}

// `force` is 0 to 1. A crown of drops flies outward, and a spout goes straight up.
static void splash(Particles *particles, const Volume *volume, const Event *event, Vec3 up,
                   double force) {
    Face faces[MAX_BLOCK_FACES];
    if (faces_of(volume, event, faces) == 0) return;
    bool molten = (faces[0].flags & FACE_GLOWS) != 0;
    Vec3 surface;
    bool shallow = find_surface(volume, event->position, up, &surface);
    for (int i = 0; shallow && i < (int)(8 + 110 * force); i++) {
        bool spouts = i % 4 == 0;
        Vec3 out = outward(particles, up);
        Particle drop =
            plain(particles, PARTICLE_DROP, vec3_step(surface, out, spouts ? 0.2 : 0.45),
                  0.075 + 0.05 * force, 1.0);
        if (molten || i % 3 == 0) {
            cut_from(particles, &drop, faces, false);
            drop.colour = vec3_scale(drop.colour, molten ? 1 : 1.35);
        } else {
            // Brighter than white, or spray in the shade would look like gravel.
            drop.colour = vec3_lerp(vec3_of(0.85, 1.1, 1.25), vec3_of(1.25, 1.25, 1.2),
                                    between(particles, 0, 1));
        }
        double speed = (2.5 + 5 * force) * between(particles, 0.5, 1);
        drop.velocity = vec3_step(vec3_scale(out, speed * (spouts ? 0.1 : 0.42)), up,
                                  spouts ? 1.3 * speed : speed);
        particles_add(particles, volume, drop);
    }
    for (int i = 0; !molten && i < (int)(5 + 24 * force); i++) {
        Vec3 at = shallow ? vec3_step(surface, up, -0.5) : vec3_step(event->position, up, 1.1);
        add_bubble(particles, volume, vec3_add(at, scatter(particles, 0.35)),
                   vec3_scale(up, -between(particles, 0, 9 * force)));
    }
}

void emit_for_event(Particles *particles, const Volume *volume, const Event *event) {
    Vec3 up = direction_vector(space_region_at(&volume->space, event->position));
    switch (event->kind) {
    case EVENT_DIG: shatter(particles, volume, event, up); break;
    case EVENT_SPLASH: splash(particles, volume, event, up, fmin(event->speed / 15, 1)); break;
    case EVENT_STROKE: splash(particles, volume, event, up, 0.08); break;
    case EVENT_LAND: kick_up(particles, volume, event, up, (int)fmin(event->speed - 3, 28)); break;
    case EVENT_STEP:
        kick_up(particles, volume, event, up, event->speed > DUSTY_SPEED ? 4 : 0);
        break;

    default: break;
    }
}

void emit_for_thrust(Particles *particles, const Volume *volume, const Thrust *thrust) {
    double speed = vec3_length(thrust->velocity);
    double power = smoothstep(0, 30, speed);
    if (is_liquid_at(volume, thrust->nozzle)) {
        for (int i = about(particles, 4 * SMOKE_RATE * thrust->seconds); i > 0; i--)
            add_bubble(particles, volume, thrust->nozzle, vec3_scale(thrust->along, 4));
        return;
    }
    // The wind bends a flame, but never turns it back on the flier.
    Vec3 wind = vec3_scale(thrust->velocity, -0.3 / fmax(speed, 10));
    Vec3 exhaust = vec3_scale(vec3_unit(vec3_add(thrust->along, wind)), 3.6 + 4 * power);
    for (int i = about(particles, FLAME_RATE * thrust->seconds); i > 0; i--) {
        Particle flame = plain(particles, PARTICLE_FLAME, thrust->nozzle, 0.115, 0.19);
        flame.glows = true;
        flame.velocity = vec3_add(exhaust, scatter(particles, 0.35));
        flame.age = between(particles, 0, thrust->seconds);
        flame.position =
            vec3_step(vec3_sub(thrust->nozzle, particles->carrier), flame.velocity, flame.age);
        if (flame.age < flame.life) particles_add(particles, volume, flame);
    }
    if (!thrust->smokes || speed > SMOKELESS_SPEED) return;
    for (int i = about(particles, SMOKE_RATE * (1 + 2 * power) * thrust->seconds); i > 0; i--) {
        Vec3 at = vec3_step(vec3_step(thrust->nozzle, exhaust, 0.17), thrust->velocity,
                            -between(particles, 0, thrust->seconds));
        Particle puff = plain(particles, PARTICLE_PUFF, at, 0.12, 0.6);
        puff.colour = vec3_scale(puff.colour, between(particles, 0.85, 1.05));
        puff.velocity =
            vec3_step(vec3_step(scatter(particles, 0.8), exhaust, 0.6), thrust->velocity, 0.6);
        particles_add(particles, volume, puff);
    }
}

void emit_for_effect(Particles *particles, const Volume *volume, const Effect *effect, Vec3 drift) {
    for (int i = 0; i < effect->count; i++) {
        Vec3 at = vec3_add(effect->position, scatter(particles, effect->spread));
        Particle particle = plain(particles, effect->falls ? PARTICLE_FRAGMENT : PARTICLE_PUFF, at,
                                  effect->size, effect->life);
        particle.colour =
            vec3_scale(vec3_from_colour(effect->colour), between(particles, 0.85, 1.1));
        particle.glows = effect->glows;
        particle.velocity = vec3_add(drift, scatter(particles, effect->speed));
        particles_add(particles, volume, particle);
    }
}

void emit_for_furnace(Particles *particles, const Volume *volume, Cell cell, double seconds) {
    const double puffs = 5, sparks = 3; // a second
    if (!volume_has(volume, box_of_cell(cell)) || !state_is_lit(volume_info(volume, cell))) return;
    Orientation stance =
        state_orientation(volume_info(volume, cell), space_owner(&volume->space, cell));
    Vec3 up = direction_vector(orientation_up(stance));
    Vec3 front = direction_vector(orientation_facing(stance));
    for (int i = about(particles, puffs * seconds); i > 0; i--) {
        Vec3 at = vec3_step(vec3_step(cell_centre(cell), up, 0.6), outward(particles, up), 0.1);
        Particle puff = plain(particles, PARTICLE_PUFF, at, 0.15, 1.5);
        puff.colour = vec3_scale(puff.colour, between(particles, 0.45, 0.7));
        puff.velocity = vec3_step(scatter(particles, 0.3), up, between(particles, 1.5, 3));
        particles_add(particles, volume, puff);
    }
    for (int i = about(particles, sparks * seconds); i > 0; i--) {
        Vec3 mouth = vec3_step(vec3_step(cell_centre(cell), front, 0.56), up, -0.15);
        Particle spark =
            plain(particles, PARTICLE_PUFF,
                  vec3_add(mouth, vec3_flatten(scatter(particles, 0.2), front)), 0.035, 0.5);
        spark.colour = vec3_of(1, between(particles, 0.45, 0.8), 0.15);
        spark.glows = true;
        spark.velocity = vec3_step(vec3_scale(front, 0.5), up, between(particles, 0.5, 1.5));
        particles_add(particles, volume, spark);
    }
}
