// The sizes and speeds of something that moves as a box: a player, a dropped item, a creature.
#pragma once

#include <stdbool.h>

// In blocks, each just under its round figure so as to lie on the collision grid.
#define PLAYER_HALF_WIDTH (1258291 * 0x1p-22) // 0.3
#define HEIGHT_CRAWLING (2 * PLAYER_HALF_WIDTH)
#define HEIGHT_SNEAKING 1.5
#define HEIGHT_STANDING (7549747 * 0x1p-22) // 1.8
#define EYE_BELOW_TOP (HEIGHT_STANDING - 1.62)

// From the tallest to the lowest.
typedef enum Stature { STATURE_STANDING, STATURE_SNEAKING, STATURE_CRAWLING, STATURES } Stature;

// In blocks and seconds. Sizes lie on the collision grid.
typedef struct Physique {
    double half_width;
    double heights[STATURES]; // the last is the width, so that the lowest box is a cube
    double eye_below_top;
    double step_height; // that it walks up without jumping
    bool fenced_in;     // it cannot jump a fence

    // When it is given commands.
    double walk_speed, sprint_speed, creep_speed, climb_speed, swim_speed;
    double jump_speed;
    double haul_speed; // out of the water onto a bank

    // When it only drifts.
    double fall_speed;  // at most
    double float_speed; // upward, in a liquid
    double skid;        // the share of its speed along the ground that it keeps in a tick
} Physique;

extern const Physique PLAYER_PHYSIQUE;
