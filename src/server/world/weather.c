#include "server/world/weather.h"

Forecast world_forecast(const World *world, int body) {
    return (Forecast){world->universe, body, world->sim.tick, &world->sim.weather[body]};
}

bool world_set_weather(World *world, int body, Region face, int kind, int ticks, Error *error) {
    if (!weather_is_possible(world->universe, body))
        return kind == WEATHER_CLEAR ||
               FAIL(error, "no_weather_here|there is no weather where there is no air");
    WeatherOverride *override = &world->sim.weather[body].faces[face];
    override->kind = kind;
    override->until = world->sim.tick + ticks + WEATHER_EASING;
    return true;
}
