// The weather as a client knows it, and what keeps it off. Nothing here loads a chunk.
#pragma once

#include "client/client.h"
#include "terrain/weather.h"

// Of the player's body, now.
Forecast client_forecast(const Client *client);

// The height in a column down to which rain falls: the top of its highest solid block or liquid.
// Blocks that let the light through are seen only if they are not far above `eye_height`, and it
// looks only a little way below that. The client must have started drawing.
double client_rain_floor(const Client *client, Column column, int eye_height);
