// Draws what falls, and bolts of lightning. Its shader is built when there is first one to draw.
#pragma once

#include "render/gl/program.h"
#include "render/weather/shown_weather.h"
#include "render/weather/streaks.h"

// All zero is ready for use.
typedef struct WeatherDrawer {
    GLuint program;
    VertexStream stream;
    Streaks streaks;
} WeatherDrawer;

void weather_drawer_free(WeatherDrawer *drawer);

// Works out a frame's streaks, for the next.
bool weather_drawer_prepare(WeatherDrawer *drawer, const ShownWeather *shown, const Frame *frame,
                            Error *error);

void weather_drawer_draw(const WeatherDrawer *drawer, Frame *frame);
