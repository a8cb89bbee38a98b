// Rain, snow, dust and ash round the eye. Nothing is kept between frames: each particle's place
// follows from its number and the time, in a pattern that repeats through the world, and it is
// drawn only where it is over its own face and under the open sky.
#pragma once

#include "render/weather/shown_weather.h"
#include "render/weather/streaks.h"

void precipitation_add(Streaks *streaks, const ShownWeather *shown, const Frame *frame);
