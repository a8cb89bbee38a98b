// A world and a renderer, for tests of what is really drawn.
#pragma once

#include "render/scene/renderer.h"
#include "server/server.h"
#include "session/console.h"
#include "support/testing.h"

enum { WIDTH = 240, HEIGHT = 180 };

typedef struct Studio {
    Console console;
    Client *client;
    World *world; // the server's, for setting the stage
    Renderer *renderer;
    Picture picture;
    Image image; // the last that was shot
} Studio;

Studio studio_open(const char *name, const WorldRecipe *recipe);
void studio_close(Studio *studio);

// Runs a console line that must succeed.
void run(Studio *studio, const char *format, ...) PRINTF_LIKE(2, 3);

// Lets the client hear of what has been changed directly in `world`.
void studio_sync(Studio *studio);

// Takes the player there, and the picture from exactly there.
void studio_aim(Studio *studio, Vec3 eye, Vec3 along);

// The same, and takes the picture once everything in it is built.
void shoot(Studio *studio, Vec3 eye, Vec3 along);

// Lets some ticks pass with the held actions, as frames of the game that are not drawn.
void studio_follow(Studio *studio, int ticks);

// Takes the picture as it is set up, once everything in it is built.
void studio_shoot(Studio *studio);

Vec3 middle_colour(const Studio *studio);

// Runs the tests with an OpenGL context.
#define RUN_PICTURE_TESTS(tests)                                                                   \
    cmocka_run_group_tests(tests, studio_start_graphics, studio_stop_graphics)

int studio_start_graphics(void **window);
int studio_stop_graphics(void **window);
