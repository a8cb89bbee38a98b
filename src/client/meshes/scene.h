// Which chunks have views of their own, in what order they are built, and which of them are kept
// ready for patching. Private to this module.
#pragma once

#include "client/meshes/builder.h"

// A view keeps its patch, and its place in the scene, this much beyond where it would get one.
#define SCENE_LINGER 12.0

typedef struct Scene {
    MeshBuilder builder;
    int underground; // a shell that the land surely lies above
    double radius;
    bool focused;
    Vec3 eye;
    Map views;
    ARRAY(View *) order; // nearest first
} Scene;

// The builder is initialised apart.
void scene_free(Scene *scene);

// Drops all views, and makes it the scene of another body.
void scene_move(Scene *scene, Loader *loader, SkyMap *sky, int underground);

void scene_hide(Scene *scene);

// Shows the eight chunks that the far view of level 1 at `place` stands in for, if they are ready.
bool scene_show(Scene *scene, Cell place);

// Adds and drops views if the eye has moved far enough or the radius is new; true if so.
bool scene_follow(Scene *scene, Vec3 eye, double radius);

// Starts jobs for the views within `radius`, nearest first, until the workers are busy.
// Returns how many of those views are not up to date.
int scene_schedule(Scene *scene, double radius);

// Relights patches, nearest first: one at least, and more until the clock passes `deadline`.
void scene_relight(Scene *scene, double deadline);

void scene_apply(Scene *scene, const Change *change);
