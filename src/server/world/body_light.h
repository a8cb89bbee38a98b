// The light in a world's cells, for scripts. It costs nothing until it is first asked for.
#pragma once

#include "chunks/loader.h"
#include "light/probe.h"

// Of one body. All zero is ready for use.
typedef struct BodyLight {
    SkyMap *sky;
    LightProbe probe;
    size_t followed; // of the volume's change log
} BodyLight;

// Leaves it ready for use.
void body_light_free(BodyLight *light);

// Whether the next would load nothing, or may wait for it. If not, what it needs is on its way.
bool body_light_is_ready(BodyLight *light, const Loader *loader, Cell cell);

// Loads what is missing.
Light body_light_at(BodyLight *light, const Loader *loader, Cell cell);

// Call it just before the volume's change log is emptied.
void body_light_take_changes(BodyLight *light, const Volume *volume);
