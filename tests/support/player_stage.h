// One player and a simulation among built blocks, with no world file. A stage has a frame of its
// own in which up is +Y, so one scene can be played under each of the six gravities.
#pragma once

#include "sim/tick/tick.h"
#include "support/testing.h"

#define HOLD(action) (1U << ACTION_##action)

#define assert_between(value, low, high) check_between(value, low, high, #value, __LINE__)
#define assert_near(value, expected, margin)                                                       \
    check_between(value, (expected) - (margin), (expected) + (margin), #value, __LINE__)

void check_between(double value, double low, double high, const char *what, int line);

typedef struct Stage {
    Volume *volume;
    StarSystem system;
    Sim sim;
    Player *player;
    Motion *motion;
    Pose *pose;
    Vec3 origin, axes[3]; // of the stage's frame, in the body's
} Stage;

// All air, in the body's own frame.
Stage *stage_create(Space space);

// A stone floor whose top is y = 0, out to 12 cells each way, high in a region of a large body. The
// player stands at (0.5, 0, 0.5) and looks along +Z.
Stage *stage_create_floor(Region region);

void stage_destroy(Stage *stage);

// From the stage's frame to the body's.
Vec3 stage_point(const Stage *stage, double x, double y, double z);
Cell stage_cell(const Stage *stage, int x, int y, int z);
Direction stage_direction(const Stage *stage, Direction direction);

// The rest is in the stage's frame.
Vec3 stage_soles(const Stage *stage);
const StateInfo *stage_info(Stage *stage, int x, int y, int z);

// The block's name without "base:".
const char *stage_block(Stage *stage, int x, int y, int z);

void stage_fill(Stage *stage, int x0, int y0, int z0, int x1, int y1, int z1, const char *block);
void stage_set(Stage *stage, int x, int y, int z, const char *block);
void stage_teleport(Stage *stage, double x, double y, double z);
void stage_look(Stage *stage, double x, double y, double z);
void stage_look_at(Stage *stage, double x, double y, double z);

void stage_tick(Stage *stage, const Command *command);

// Fails the test if a tick ends with the player inside a block.
void stage_run(Stage *stage, unsigned held, int ticks);

// Runs until nothing is due, and returns the ticks that this took.
int stage_settle(Stage *stage);

void stage_in_each_region(void (*scene)(Stage *stage));

// Defines a test whose body is played on a floor in each region, with `stage` in scope.
#define SCENE(name)                                                                                \
    static void play_##name(Stage *stage);                                                         \
    static void name(void **unused) {                                                              \
        (void)unused;                                                                              \
        stage_in_each_region(play_##name);                                                         \
    }                                                                                              \
    static void play_##name(Stage *stage)
