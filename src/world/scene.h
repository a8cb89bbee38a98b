// Which chunks are shown, in what order they are built, and which of them are kept ready for
// patching. Private to this module.
#pragma once

#include "world/builder.h"

// Chunks this near the eye have patches, so that whatever the player can reach changes at once.
#define PATCH_RADIUS 14.0

typedef struct Scene {
    Builder builder;
    int surface, underground; // shells: about where the land is, and where it surely lies above
    double radius;
    bool focused;
    Focus focus;
    Map views;
    ARRAY(View *) order; // nearest first
} Scene;

// The builder is initialised apart.
void scene_free(Scene *scene);

Focus scene_focus_of(const Scene *scene, Vec3 eye);

// Adds and drops views if the eye has moved far enough or the radius is new; true if so.
bool scene_follow(Scene *scene, Vec3 eye, double radius);

// Starts jobs for the views within `radius`, nearest first, while fewer than `limit` are out.
// Returns how many of those views are not up to date.
int scene_schedule(Scene *scene, double radius, int limit);

// Whether each view that should have a patch has one.
bool scene_has_patches(const Scene *scene);

// Relights patches, nearest first: one at least, and more until the clock passes `deadline`.
void scene_relight(Scene *scene, double deadline);

void scene_apply(Scene *scene, const Change *change);
