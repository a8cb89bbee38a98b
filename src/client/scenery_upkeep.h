// The client's own side of its scenery. Private to this module.
#pragma once

#include "client/lod/far_tree.h"
#include "client/replica.h"
#include "client/scenery.h"

// Where the picture is seen from. Distances are in blocks.
typedef struct Viewer {
    int body;
    Vec3 eye;
    int64_t clock;
    int view_distance, horizon;
} Viewer;

// It follows the viewer, which must outlive it. `ask_digests` is as in EditDigests.
Scenery *scenery_create(Replica *replica, const Viewer *viewer,
                        void (*ask_digests)(void *context, int body, Box places), Error *error);

// The workers must have no task of it.
void scenery_destroy(Scenery *scenery);

// Moves the meshes of chunks to the viewer's body, if another has them.
void scenery_enter_body(Scenery *scenery);

// Follows a change on the viewer's body, and passes it on to the sky map.
void scenery_apply(Scenery *scenery, const Change *change);

FarTree *scenery_far_tree(Scenery *scenery, int body);
