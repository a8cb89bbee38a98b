#include "sim/entities/entity.h"

const EntityType ENTITY_TYPES[ENTITY_KINDS] = {
    [ENTITY_DROP] = {"drop",
                     {.half_width = DROP_RADIUS,
                      .heights = {2 * DROP_RADIUS, 2 * DROP_RADIUS, 2 * DROP_RADIUS},
                      .fall_speed = 40,
                      .float_speed = 1.2,
                      .skid = 0.8}},
    [ENTITY_CREATURE] = {.name = "creature"},
    [ENTITY_MISSILE] = {.name = "missile"},
};
