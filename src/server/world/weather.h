// The weather as commands and mods read and set it.
#pragma once

#include "server/world/world.h"
#include "terrain/weather.h"

// How long weather that is set lasts, unless something else is said.
enum { OVERRIDE_TICKS = 2 * SPELL_TICKS };

Forecast world_forecast(const World *world, int body);

// It begins at once, and eases out after `ticks`. False, with a message, where there is no air.
bool world_set_weather(World *world, int body, Region face, int kind, int ticks, Error *error);
