#include "sim/movement/physique.h"

const Physique PLAYER_PHYSIQUE = {
    .half_width = PLAYER_HALF_WIDTH,
    .heights = {HEIGHT_STANDING, HEIGHT_SNEAKING, HEIGHT_CRAWLING},
    .eye_below_top = EYE_BELOW_TOP,
    .step_height = 0.5625,
    .fenced_in = true,
    .walk_speed = 4.3,
    .sprint_speed = 6.4,
    .creep_speed = 1.7,
    .climb_speed = 2.8,
    .swim_speed = 2.8,
    .jump_speed = 8.6,  // clears a block and a quarter at home
    .haul_speed = 10.2, // reaches a bank that is a block above the water
};
