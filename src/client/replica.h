// A client's copy of the blocks, and which of them see the sky. Private to this module.
#pragma once

#include "chunks/loader.h"
#include "light/probe.h"
#include "protocol/message.h"

typedef struct Replica {
    const Universe *universe;
    Loader *loaders[MAX_BODIES];
    Volume *volumes[MAX_BODIES];
    SkyMap *skies[MAX_BODIES]; // each is made when it is first needed
    LightProbe probe;
} Replica;

void replica_init(Replica *replica, const Universe *universe, Workers *workers, ChunkSource server);

// The workers must have no task of it.
void replica_free(Replica *replica);

SkyMap *replica_sky(Replica *replica, int body);

// Applies a message of chunks, cells or edits, and may take over what it holds. No prediction may
// be in the volumes' journals.
void replica_apply(Replica *replica, Message *message);

// For a changed chunk that has come, and is not kept.
void replica_pass_over(Replica *replica, int body, Cell place);

// Leaves in a body's change log only what has changed in the end. A prediction that was taken back
// and then confirmed thus costs no light or mesh.
void replica_net_changes(Replica *replica, int body);

// Drops what is of no interest, which is all of the other bodies.
void replica_trim(Replica *replica, int body, Interest interest);
