// Draws a world. It needs a current OpenGL context for as long as it lives, and belongs to one
// world.
#pragma once

#include "console/console.h"
#include "platform/image.h"
#include "render/frame.h"

typedef struct Renderer Renderer;

typedef enum Perspective {
    PERSPECTIVE_NONE, // no hand, no figure and no particles
    PERSPECTIVE_FIRST,
    PERSPECTIVE_BEHIND,
    PERSPECTIVE_FRONT,
} Perspective;

typedef struct Picture {
    Camera camera;
    double early; // ticks, 0 to 1, before the world's present
    int width, height;
    int field_of_view; // as in Console
    Graphics graphics;
    Perspective perspective;
    bool hides_hand;
    bool bobs; // the head, while walking
    bool outlines_target;
    const Box *selection, *tool_box; // a builder's; each may be NULL
    const struct Ghost *ghost;       // in `tool_box`; it needs a perspective
    bool magenta;                    // in place of the sky, so that cracks show
    bool draws_hidden;               // quads too, which the sieve would take out

    // Filled in by drawing.
    Graphics preset; // which may be lower than was asked for
    int quads, draw_calls;
    size_t quads_uploaded;
} Picture;

static inline int picture_field_of_view(const Picture *picture) {
    return picture->field_of_view != 0 ? picture->field_of_view : FIELD_OF_VIEW;
}

Renderer *renderer_create(World *world, Error *error);
void renderer_destroy(Renderer *renderer);

// Low where OpenGL is emulated and high elsewhere, unless `graphics` says which.
Graphics graphics_resolve(Graphics graphics);

// To be called once a frame before drawing, with the camera at the player's eye. It brings the
// figure, the hand and the particles up to the world's time, and moves the camera to where the
// perspective has it, clear of blocks.
void renderer_follow_player(Renderer *renderer, Picture *picture);

// Shows the player as the rigged model in a glTF file; NULL or "" is the built-in one. On failure
// the present one stays.
bool renderer_load_figure(Renderer *renderer, const char *path, Error *error);

// With whatever meshes are ready. Framebuffer 0 is the window.
bool renderer_draw(Renderer *renderer, Picture *picture, unsigned framebuffer, Error *error);

// The same off screen. The caller frees the pixels.
bool renderer_read(Renderer *renderer, Picture *picture, Image *image, Error *error);

// The same, once all meshes in view are up to date.
bool renderer_capture(Renderer *renderer, Picture *picture, Image *image, Error *error);

// What the player sees now, as a PNG file.
bool renderer_screenshot(Renderer *renderer, Graphics graphics, Screenshot *shot, Error *error);
