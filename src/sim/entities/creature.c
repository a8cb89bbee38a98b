#include "sim/entities/creature.h"

// In sixteenths. Whatever its size, it moves as a box that fits through a door.
enum { WIDEST = 10, TALLEST = 30 };

static Physique physique_of(const Species *species) {
    int width = species != NULL ? min_int(species->width, WIDEST) : WIDEST;
    int height = species != NULL && species->moves == WALKS
                     ? clamp_int(species->height, width, TALLEST)
                     : width;
    double side = (double)width / SIXTEENTHS;
    double tall = (double)height / SIXTEENTHS;
    return (Physique){.half_width = side / 2,
                      .heights = {tall, tall, side},
                      .step_height = PLAYER_PHYSIQUE.step_height,
                      .fenced_in = true,
                      .fall_speed = 40};
}

Creature *creature_create(const Species *species, Vec3 soles, Direction up, Vec3 heading) {
    Creature *creature = NEW(Creature);
    if (species != NULL) {
        memcpy(creature->kind, species->name, sizeof creature->kind);
        creature->health = species->health;
    }
    creature->species = species;
    creature->rider = -1;
    creature->physique = physique_of(species);
    heading = vec3_flatten(heading, direction_vector(up));
    if (vec3_length(heading) < 1e-3)
        heading = direction_vector(direction_along(plane_u_axis(direction_axis(up)), false));
    // It stands up to its height once it has room.
    creature->motion.pose = (Pose){.physique = &creature->physique,
                                   .soles = vec3_on_grid(soles),
                                   .region = up,
                                   .height = creature->physique.heights[STATURE_CRAWLING],
                                   .aim = {vec3_unit(heading), .level = 1}};
    return creature;
}
