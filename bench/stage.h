// A new world in a temporary file, with a renderer that draws it off screen.
#pragma once

#include "platform/window.h"
#include "render/gl/render_target.h"
#include "render/scene/renderer.h"
#include "session/console.h"

// Seconds a frame, as in the game.
#define STREAM_BUDGET 0.003

typedef struct Stage {
    char *path;
    Session *session;
    Client *client;
    Scenery *scenery;
    Window *window;
    Renderer *renderer;
    RenderTarget target;
    Graphics graphics;          // low at first
    const Sightings *creatures; // drawn in place of the world's; may be NULL
} Stage;

// Call stage_close whether or not it succeeds.
bool stage_open(Stage *stage, const Content *content, const WorldRecipe *recipe, Error *error);
void stage_close(Stage *stage);

// Runs a console line that cannot fail.
void stage_say(const Stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);

// Puts the player's soles somewhere, flying, and turns their view.
void stage_hover(const Stage *stage, Vec3 soles, Vec3 look);

// What the game does each frame, after its ticks and before it draws. Returns as scenery_stream.
int stage_stream(const Stage *stage);

// Draws the player's view with low graphics, once all of it is built.
bool stage_draw(const Stage *stage, int width, int height, Error *error);

// The same with what is built so far, and without reading it back.
bool stage_draw_now(Stage *stage, int width, int height, Error *error);
