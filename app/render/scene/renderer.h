// Draws a world. It needs a current OpenGL context for as long as it lives, and belongs to one
// client, which has started drawing.
#pragma once

#include "platform/image.h"
#include "render/view/picture.h"

typedef struct Renderer Renderer;

Renderer *renderer_create(Client *client, Error *error);
void renderer_destroy(Renderer *renderer);

// Low where OpenGL is emulated and high elsewhere, unless `graphics` says which.
Graphics graphics_resolve(Graphics graphics);

// To be called once a frame before drawing, with the camera at the player's eye. It brings the
// model, the hand and the particles up to the world's time, and moves the camera to where the
// perspective has it, clear of blocks.
void renderer_follow_player(Renderer *renderer, Picture *picture);

// Shows the player as the rigged model in a glTF file; NULL or "" is the built-in one. On failure
// the present one stays.
bool renderer_load_player_model(Renderer *renderer, const char *path, Error *error);

// With whatever meshes are ready. Framebuffer 0 is the window.
bool renderer_draw(Renderer *renderer, Picture *picture, unsigned framebuffer, Error *error);

// The same off screen. The caller frees the pixels.
bool renderer_read(Renderer *renderer, Picture *picture, Image *image, Error *error);

// The same, once all meshes in view are up to date.
bool renderer_capture(Renderer *renderer, Picture *picture, Image *image, Error *error);
