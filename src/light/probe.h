// The light in single cells, for whoever has no mesh to read it from.
#pragma once

#include "light/flood.h"

// All zero is ready for use.
typedef struct LightProbe {
    Flood *flood;
    Light *light; // padded
} LightProbe;

void light_probe_free(LightProbe *probe);

// Loads what is missing.
Light light_probe(LightProbe *probe, Volume *volume, SkyMap *sky, Cell cell);
