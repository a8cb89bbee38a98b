#include "client/weather.h"

// Blocks.
enum { LOOKS_ABOVE = 64, LOOKS_BELOW = 20 };

// A liquid's surface lies this far up its cell.
#define LIQUID_TOP 0.875

Forecast client_forecast(const Client *client) {
    const WorldState *state = client_state(client);
    int body = client_body(client);
    return (Forecast){client_universe(client), body, state->tick,
                      state->weather_body == body ? &state->weather : NULL};
}

static bool stops_rain(const StateInfo *info) {
    return info->solid || info->block->shape == SHAPE_LIQUID;
}

static double top_of(const Volume *volume, Column column, int height, const StateInfo *info) {
    if (info->block->shape == SHAPE_LIQUID) return height + LIQUID_TOP;
    if (info->block->shape == SHAPE_CUBE) return height + 1;
    Bounds boxes[SHAPE_MAX_PARTS];
    Vec3 up = direction_vector(column.region);
    double top = height;
    for (int i = volume_bounds(volume, column_cell(column, height), boxes); i-- > 0;)
        top = fmax(top, fmax(vec3_dot(boxes[i].low, up), vec3_dot(boxes[i].high, up)));
    return top;
}

double client_rain_floor(const Client *client, Column column, int eye_height) {
    const Volume *volume = client_volume(client);
    int lowest =
        max_int(scenery_shade_height(client_scenery(client), column), eye_height - LOOKS_BELOW);
    for (int height = eye_height + LOOKS_ABOVE; height >= lowest;) {
        const Resident *resident = volume_find(volume, chunk_place(column_cell(column, height)));
        const Chunk *chunk = resident != NULL ? resident->chunk : NULL;
        int bottom = max_int(height & -CHUNK_SIDE, lowest);
        if (chunk == NULL || (chunk->bits == 0 && chunk->palette[0] == STATE_AIR))
            height = bottom - 1;
        for (; height >= bottom; height--) {
            State state = chunk_get(chunk, chunk_index(column_cell(column, height)));
            const StateInfo *info = content_state(volume->content, state);
            if (stops_rain(info)) return top_of(volume, column, height, info);
        }
    }
    return lowest + 1;
}
