// The weather as the picture has it. It follows the client's, but never jumps: not when a command
// sets another, nor when the player walks from rain into snow.
#pragma once

#include "client/weather.h"
#include "render/view/frame.h"

// All zero is ready for use.
typedef struct ShownWeather {
    bool started;
    int body;
    double seconds;
    Weather faces[DIRECTION_COUNT];
    bool any;     // some face has weather, and the rest is filled in
    double share; // that is left at the eye's height
    double cold;  // the share of rain that is snow
    bool has_bolt;
    Lightning bolt;
} ShownWeather;

// Sets the frame's `weather` too. With `at_once` nothing is eased.
void shown_weather_follow(ShownWeather *shown, Frame *frame, bool at_once, bool flashes);
